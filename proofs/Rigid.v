(* Rigid pictures, and why each is a counterexample. *)
From mathcomp Require Import all_ssreflect.
From Blobs Require Import Statement.

Set Implicit Arguments.
Unset Strict Implicit.

Section Rigid.

Variable n : nat.
Implicit Types (S : picture n n) (s t : 'I_n -> 'I_n).

(* A round turns the blob (r, c) into the twins (s r, c) and (r, t c). It covers S if every cell
   of S is one of a pair of twins that both lie in S. *)
Definition covers s t S : bool :=
  [forall x in S, exists r, exists c,
    [&& (s r, c) \in S, (r, t c) \in S & (x == (s r, c)) || (x == (r, t c))]].

Lemma coversP s t S :
  reflect (forall x, x \in S ->
             exists r c, [/\ (s r, c) \in S, (r, t c) \in S & x = (s r, c) \/ x = (r, t c)])
          (covers s t S).
Proof.
apply: (iffP forall_inP) => cov x /cov.
  by move=> /existsP[r /existsP[c /and3P[? ? /pred2P ?]]]; exists r, c.
move=> [r [c [? ? /pred2P ?]]].
by apply/existsP; exists r; apply/existsP; exists c; apply/and3P.
Qed.

Definition rigid S := forall s t, covers s t S -> s =1 id /\ t =1 id.

Definition transpose S : picture n n := (fun x : cell n n => (x.2, x.1)) @^-1: S.

Lemma covers_transpose s t S : covers s t S -> covers t s (transpose S).
Proof.
move=> /coversP cov; apply/coversP=> -[a b]; rewrite inE => /cov[r [c [? ? twin]]].
by exists c, r; rewrite !inE; split=> //; case: twin => /= -[-> ->]; [right | left].
Qed.

Lemma covers_round s t S : covers s t (round s t S).
Proof.
have twins y : y \in S -> (s y.1, y.2) \in round s t S /\ (y.1, t y.2) \in round s t S.
  by move=> yS; split; apply/setUP; [left | right]; apply/imsetP; exists y.
by apply/coversP=> x /setUP[] /imsetP[y /twins[? ?] ->]; exists y.1, y.2; split; auto.
Qed.

Lemma round_id s t S : s =1 id -> t =1 id -> round s t S = S.
Proof.
move=> s_id t_id; rewrite -[RHS]setUid -[in RHS](imset_id S).
by congr (_ :|: _); apply: eq_imset => -[r c] /=; rewrite ?s_id ?t_id.
Qed.

(* The last round of a play covers its result, so a rigid result was there a round earlier. *)
Lemma reachable_rigid S : reachable S -> rigid S -> S = start n n.
Proof.
elim=> // {S} s t S _ IH rigidR; have [s_id t_id] := rigidR s t (covers_round s t S).
by rewrite round_id // in rigidR *; apply: IH.
Qed.

(* Moving an empty line, and nothing else, covers S. So a rigid picture has no empty line. *)
Lemma rigid_row S (a b : 'I_n) : rigid S -> b != a -> exists c, (a, c) \in S.
Proof.
move=> rigidS /eqP neq; apply/existsP/contraT => /existsPn empty; case: neq.
pose s r := if r == a then b else r.
suff /rigidS[/(_ a)] : covers s id S by rewrite /s eqxx.
apply/coversP=> -[r c] xS; exists r, c; rewrite /s.
by case: eqP => [Er | _]; [case/negP: (empty c); rewrite -Er | split; auto].
Qed.

Lemma rigid_transpose S : rigid S -> rigid (transpose S).
Proof.
move=> rigidS s t /covers_transpose.
have -> : transpose (transpose S) = S by apply/setP=> -[r c]; rewrite !inE.
by case/rigidS.
Qed.

Lemma rigid_counterexample S : 1 < n -> rigid S -> has_counterexample n n.
Proof.
move=> n_gt1 rigidS; pose i0 := Ordinal (ltnW n_gt1); pose i1 := Ordinal n_gt1.
exists S; split.
  have [c in_top] := @rigid_row _ i0 i1 rigidS isT.
  have [r] := @rigid_row _ i0 i1 (rigid_transpose rigidS) isT; rewrite inE => in_left.
  by split; [exists (i0, c) | exists (r, i0)].
move=> /reachable_rigid/(_ rigidS) is_start.
by have [c] := @rigid_row _ i1 i0 rigidS isT; rewrite is_start inE.
Qed.

End Rigid.
