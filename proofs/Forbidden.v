(* A round that moves many rows can cover a light picture only if many cells are empty, and the
   rest of the picture says which. *)
From mathcomp Require Import all_ssreflect zify.
From Blobs Require Import Statement Arithmetic Rigid.

Set Implicit Arguments.
Unset Strict Implicit.

Section Forbidden.

Variables n w : nat.
Implicit Types (S T : picture n n) (U : {set 'I_n}).

Definition moved (s : 'I_n -> 'I_n) := [set i | s i != i].

Definition row S r := [set c | (r, c) \in S].
Definition column S c := [set r | (r, c) \in S].
Definition light S := [forall i, (#|row S i| <= w) && (#|column S i| <= w)].

Lemma light_subset S T : T \subset S -> light S -> light T.
Proof.
move=> /subsetP TS /forallP lightS; apply/forallP=> i; have /andP[le_row le_col] := lightS i.
by rewrite (leq_trans _ le_row) ?(leq_trans _ le_col) //;
  apply/subset_leq_card/subsetP=> j; rewrite !inE; apply: TS.
Qed.

Lemma light_transpose S : light S -> light (transpose S).
Proof.
move=> /forallP lightS; apply/forallP=> i; rewrite andbC.
by congr ((_ <= w) && (_ <= w)): (lightS i); apply: eq_card => j; rewrite !inE.
Qed.

Variables s t : 'I_n -> 'I_n.

(* A set of rows is free if s sends each of them out of the set. *)
Definition free U := [forall a in U, s a \notin U].

(* A largest free set will do. Its preimage is free too, so is no larger. And every moved row is
   in the set, its image or its preimage, or it could be added. *)
Lemma large_free_set : exists U, [/\ free U, #|s @^-1: U| <= #|U| & #|moved s| <= 3 * #|U|].
Proof.
have free0 : free set0 by apply/forall_inP=> a; rewrite inE.
have [U freeU largest] := arg_maxnP (fun U => #|U|) free0; have /forall_inP out := freeU.
have le_preimage : #|s @^-1: U| <= #|U|.
  by apply/largest/forall_inP=> a; rewrite !inE; apply: out.
exists U; split=> //.
suff /subset_leq_card/leq_trans-> : moved s \subset U :|: (s @: U :|: s @^-1: U) by
  rewrite // !mulSn mul0n addn0 !card_setU_le ?leq_imset_card.
apply/subsetP=> a; rewrite !inE => a_moved; apply/contraT.
rewrite !negb_or => /and3P[aU a_image saU].
suff /largest : free (a |: U) by rewrite /= cardsU1 aU ltnn.
apply/forall_inP=> b; rewrite !inE negb_or => /predU1P[-> | bU]; first by rewrite a_moved.
by rewrite out // andbT; apply: contraNneq a_image => <-; apply: imset_f.
Qed.

Definition band U : picture n n := setX U setT.

(* The cells of the rows U that can have a twin in T: as a horizontal mover, as a vertical mover
   in a column that t fixes, and as a vertical mover in a column that t moves. *)
Definition allowed U T : picture n n :=
  \bigcup_(a in U) [set (a, t c) | c in row T (s a)]
  :|: \bigcup_(r in s @^-1: U) [set (s r, b) | b in row T r]
  :|: \bigcup_(b in moved t) [set (s r, b) | r in column T (t b)].

Definition forbidden U T := band U :\: allowed U T.

Lemma card_allowed U T : light T -> #|allowed U T| <= (#|U| + #|s @^-1: U| + #|moved t|) * w.
Proof.
move=> /forallP lightT; rewrite !mulnDl.
have le_row i : #|row T i| <= w by case/andP: (lightT i).
have le_col i : #|column T i| <= w by case/andP: (lightT i).
by rewrite !card_setU_le // card_bigcup_le // => i; apply: leq_trans (leq_imset_card _ _) _.
Qed.

(* Because U is free, the twin of a cell in the rows U lies outside them. *)
Lemma forbidden_empty U S : free U -> covers s t S -> [disjoint forbidden U (S :\: band U) & S].
Proof.
move=> /forall_inP out /coversP cov; rewrite disjoint_sym disjoints_subset.
apply/subsetP=> x /cov[r [c [vertical horizontal twin]]].
rewrite in_setC in_setD negb_and negbK orbC -implybE !in_setU; apply/implyP.
case: twin => ->; rewrite in_setX in_setT andbT => inU; last first.
  apply/orP; left; apply/orP; left; apply/bigcupP; exists r => //.
  by apply/imsetP; exists c; rewrite // !inE /= andbT out.
have rU : r \notin U by apply: contraL inU; apply: out.
have [fixed | c_moved] := eqVneq (t c) c.
  apply/orP; left; apply/orP; right; apply/bigcupP; exists r; rewrite ?inE //.
  by apply/imsetP; exists c; rewrite // !inE /= andbT rU -fixed.
apply/orP; right; apply/bigcupP; exists c; rewrite ?inE //.
by apply/imsetP; exists r; rewrite // !inE /= andbT rU.
Qed.

(* With u = |U|, at most 5 u w cells are allowed among the 8 u w or more of the rows U. *)
Lemma many_forbidden : 8 * w <= n -> #|moved t| <= #|moved s| ->
  exists2 U, free U & forall T, light T -> w * #|moved s| <= #|forbidden U T|.
Proof.
move=> wide le_moved; have [U [freeU le_preimage le_3u]] := large_free_set.
exists U => // T /(card_allowed U) le_allowed.
have := subset_leq_card (subsetIr (band U) (allowed U T)).
have := cardsID (allowed U T) (band U); rewrite cardsX cardsT card_ord -/(forbidden U T).
move: le_moved le_preimage le_3u le_allowed.
move: #|moved t| #|moved s| #|s @^-1: U| #|U| #|allowed U T| #|_ :&: _| #|forbidden U T|.
by move=> L K p u a i f; nia.
Qed.

End Forbidden.
