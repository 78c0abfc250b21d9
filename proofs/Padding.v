(* A counterexample, padded with empty rows and columns, is one in the larger grid.

   A line that holds a blob always will. So a play that ends inside the small grid never left
   it, and is a play in the small grid. *)
From mathcomp Require Import all_ssreflect.
From Blobs Require Import Statement.

Set Implicit Arguments.
Unset Strict Implicit.

(* A map on the lines of the large grid, cut down to the small one. A line that it sends outside
   stays put instead; such a line will turn out to be empty. *)
Definition restrict n n' (le_n : n <= n') (s : 'I_n' -> 'I_n') (i : 'I_n) : 'I_n :=
  insubd i (val (s (widen_ord le_n i))).

Lemma restrictE n n' (le_n : n <= n') (s : 'I_n' -> 'I_n') i :
  s (widen_ord le_n i) < n -> widen_ord le_n (restrict le_n s i) = s (widen_ord le_n i).
Proof. by move=> lt_n; apply: val_inj; rewrite /= val_insubd lt_n. Qed.

Section Padding.

Variables m n m' n' : nat.
Hypotheses (le_m : m <= m') (le_n : n <= n').

Definition embed (x : cell m n) : cell m' n' := (widen_ord le_m x.1, widen_ord le_n x.2).
Definition pad (S : picture m n) : picture m' n' := embed @: S.
Definition crop (T : picture m' n') : picture m n := embed @^-1: T.
Definition inside (T : picture m' n') := forall x, x \in T -> x.1 < m /\ x.2 < n.

Lemma embed_inj : injective embed.
Proof. by move=> [a b] [c d] [/val_inj-> /val_inj->]. Qed.

Lemma crop_pad S : crop (pad S) = S.
Proof. by apply/setP=> x; rewrite inE mem_imset //; apply: embed_inj. Qed.

Lemma inside_pad S : inside (pad S).
Proof. by move=> _ /imsetP[x _ ->]; split; apply: (ltn_ord x.1) || apply: (ltn_ord x.2). Qed.

Lemma pad_crop T : inside T -> pad (crop T) = T.
Proof.
move=> inT; apply/setP=> x; apply/imsetP/idP=> [[y] | xT]; first by rewrite inE => ? ->.
have [lt_m lt_n] := inT x xT.
have Ex : embed (Ordinal lt_m, Ordinal lt_n) = x.
  by rewrite [RHS]surjective_pairing; congr (_, _); apply: val_inj.
by exists (Ordinal lt_m, Ordinal lt_n); rewrite ?inE Ex.
Qed.

Lemma inside_twins s t T x : inside (round s t T) -> x \in T ->
  (s x.1 < m /\ x.2 < n) /\ (x.1 < m /\ t x.2 < n).
Proof.
move=> inR xT; split; [apply: (inR (s x.1, x.2)) | apply: (inR (x.1, t x.2))].
  by apply/setUP; left; apply/imsetP; exists x.
by apply/setUP; right; apply/imsetP; exists x.
Qed.

Lemma round_pad s t S : inside (round s t (pad S)) ->
  round s t (pad S) = pad (round (restrict le_m s) (restrict le_n t) S).
Proof.
move=> inR; rewrite /round /pad imsetU -!imset_comp.
by congr (_ :|: _); apply: eq_in_imset => x /(imset_f embed)/(inside_twins inR)[[? _] [_ ?]];
  rewrite /embed /= restrictE.
Qed.

Lemma reachable_crop T : reachable T -> inside T -> reachable (crop T).
Proof.
elim=> {T} [_ | s t T _ IH inR].
  suff -> : crop (start m' n') = start m n by apply: reachable_start.
  by apply/setP=> x; rewrite !inE.
have inT : inside T by move=> x /(inside_twins inR)[[_ ?] [? _]].
rewrite -(pad_crop inT) in inR *; rewrite round_pad // crop_pad.
exact/reachable_round/IH.
Qed.

Lemma pad_counterexample : has_counterexample m n -> has_counterexample m' n'.
Proof.
move=> [S [[[x [xS x_top]] [y [yS y_left]]] unreachable]]; exists (pad S); split.
  by split; [exists (embed x) | exists (embed y)]; rewrite imset_f.
by move=> /reachable_crop/(_ (@inside_pad S)); rewrite crop_pad.
Qed.

End Padding.
