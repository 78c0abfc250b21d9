(* A rigid picture exists, on any grid whose size admits suitable constants.

   Fill each cell with chance 1 / (k + 1). The picture fails to be light with chance at most 1/4.
   It is light and covered by a round other than the identity with chance at most 1/2. *)
From mathcomp Require Import all_ssreflect zify.
From Blobs Require Import Statement Arithmetic Paintings Rigid Forbidden.

Set Implicit Arguments.
Unset Strict Implicit.

Section RigidExists.

(* A light line has at most w blobs. Each line that a round moves costs it a factor q. *)
Variables n k w q : nat.
Hypothesis n_gt0 : 0 < n.
Hypothesis wide : 8 * w <= n.
Hypothesis q_large : 6 * (n * n) <= q.
Hypothesis seldom_empty : k ^ w * q ^ 2 <= k.+1 ^ w.
Hypothesis seldom_crowded : k.+2 ^ n * (8 * n) <= 2 ^ w * k.+1 ^ n.

Local Notation cells := [finType of cell n n].
Local Notation weight := (@weight cells k).
Local Notation total := (total cells k).
Local Notation line_map := {ffun 'I_n -> 'I_n}.

Let q_gt0 : 0 < q.
Proof. by apply: leq_trans q_large; rewrite !muln_gt0 n_gt0. Qed.

Lemma weight_transpose P : weight (fun S => P (transpose S)) = weight P.
Proof. by apply: weight_involution => -[]. Qed.

Definition has_heavy_row (S : picture n n) := [exists r, w < #|row S r|].

Lemma weight_heavy_row : weight has_heavy_row * 8 <= total.
Proof.
have one_row r : weight (fun S => w < #|row S r|) * (8 * n) <= total.
  have := @weight_crowded cells k (setX [set r] setT) w (8 * n).
  rewrite cardsX cards1 cardsT card_ord mul1n => /(_ seldom_crowded); apply: leq_trans.
  rewrite leq_mul //; apply: weight_mono => S /leq_trans; apply.
  rewrite -[leqLHS]mul1n -(cards1 r) -cardsX; apply/subset_leq_card/subsetP=> -[a c].
  by rewrite !inE /= => /andP[/eqP-> ->]; rewrite eqxx.
rewrite -(leq_pmul2r n_gt0) -mulnA.
apply: leq_trans (leq_mul (weight_exists k xpredT _) (leqnn _)) _.
rewrite big_distrl (mulnC total) -[n in n * total]card_ord -sum_nat_const.
by apply: leq_sum => r _; apply: one_row.
Qed.

Lemma weight_not_light : weight (fun S => ~~ light w S) * 4 <= total.
Proof.
suff : weight (fun S => ~~ light w S) <= weight has_heavy_row + weight has_heavy_row.
  by have := weight_heavy_row; lia.
rewrite -[X in _ + X]weight_transpose; apply: leq_trans (weight_or _ _ _).
apply: weight_mono => S /forallPn[i]; rewrite negb_and -!ltnNge => /orP[] heavy; apply/orP.
  by left; apply/existsP; exists i.
right; apply/existsP; exists i; apply: leq_trans heavy (eq_leq _).
by apply: eq_card => r; rewrite !inE.
Qed.

Definition light_covered s t (S : picture n n) := light w S && covers s t S.

(* A round that moves K rows and L columns covers a light picture with chance at most
   1 / q^(K + L). *)
Lemma weight_one_round s t :
  weight (light_covered s t) * q ^ (#|moved s| + #|moved t|) <= total.
Proof.
wlog le_moved : s t / #|moved t| <= #|moved s|.
  move=> by_rows; case/orP: (leq_total #|moved t| #|moved s|) => /by_rows //.
  apply: leq_trans; rewrite addnC leq_mul // -[leqRHS]weight_transpose.
  by apply: weight_mono => S /andP[/light_transpose ? /covers_transpose ?]; apply/andP.
have [U freeU many] := many_forbidden wide le_moved.
apply: (@weight_forbidden cells k _ (band U) (forbidden s t U)) => S /andP[lightS cov].
split; [exact: subsetDl | exact: forbidden_empty |].
apply: ratio_pow_mono (many _ (light_subset (subsetDl _ _) lightS)) _.
rewrite !expnM; apply: leq_trans (leq_pow _ seldom_empty).
by rewrite expnMn leq_mul // -expnM leq_pexp2l // mul2n -addnn leq_add2l.
Qed.

(* [share s / q^n] is 1 / q^K, where s moves K lines. *)
Definition share (s : line_map) := q ^ #|~: moved s|.
Definition identity : line_map := [ffun i => i].

Lemma share_moved (s : line_map) : q ^ #|moved s| * share s = q ^ n.
Proof. by rewrite -expnD cardsC card_ord. Qed.

Lemma share_identity : share identity = q ^ n.
Proof.
rewrite -(share_moved identity) eq_card0 ?mul1n // => i.
by rewrite !inE ffunE eqxx.
Qed.

(* The sum factors, since each line chooses its image by itself. *)
Lemma sum_share : \sum_s share s <= (q + n) ^ n.
Proof.
rewrite (eq_bigr (fun s : line_map => \prod_i (if s i == i then q else 1))); last first.
  move=> s _; rewrite /share -prod_nat_const big_mkcond.
  by apply: eq_bigr => i _; rewrite !inE negbK.
rewrite -(bigA_distr_bigA (fun i j : 'I_n => if j == i then q else 1)).
rewrite -[X in _ <= _ ^ X]card_ord -prod_nat_const; apply: leq_prod => i _.
rewrite (bigD1 i) //= eqxx leq_add2l (eq_bigr (fun=> 1)) => [|j /negbTE-> //].
by rewrite sum1_card (leq_trans (max_card _)) ?card_ord.
Qed.

(* Over all rounds, 1 / q^(K + L) adds up to at most 3/2. The identity accounts for 1. *)
Lemma sum_share_rounds :
  2 * (\sum_(st | st != (identity, identity)) share st.1 * share st.2) <= q ^ n * q ^ n.
Proof.
have := leq_mul sum_share sum_share.
rewrite big_distrlr pair_bigA (bigD1 (identity, identity)) //= share_identity -!expnD.
have small : 3 * ((n + n) * n) <= q by move: q_large; clear; lia.
have := pow_le_three_halves q_gt0 small.
by move: (\sum_(st | _) _) (q ^ _) ((q + n) ^ _); clear; lia.
Qed.

Definition light_not_rigid (S : picture n n) :=
  [exists (st : line_map * line_map | st != (identity, identity)), light_covered st.1 st.2 S].

Lemma weight_light_not_rigid : weight light_not_rigid * 2 <= total.
Proof.
rewrite -(@leq_pmul2r (q ^ n * q ^ n)) ?muln_gt0 ?expn_gt0 ?q_gt0 //.
apply: leq_trans (leq_mul (leqnn total) sum_share_rounds).
rewrite [leqRHS]mulnCA (mulnC _ 2) -mulnA leq_mul //.
apply: leq_trans (leq_mul (weight_exists k _ _) (leqnn _)) _.
rewrite big_distrl big_distrr; apply: leq_sum => -[s t] _ /=.
rewrite -{1}(share_moved s) -(share_moved t) mulnACA -expnD mulnA leq_mul //.
exact: weight_one_round.
Qed.

Theorem rigid_exists : exists S : picture n n, rigid S.
Proof.
have /weight_lt_total[S] : weight (fun S => ~~ light w S || light_not_rigid S) < total.
  apply: leq_ltn_trans (weight_or _ _ _) _.
  move: weight_not_light weight_light_not_rigid (total_gt0 cells k).
  by move: (weight _) (weight _) total; clear; lia.
rewrite negb_or negbK => /andP[lightS /exists_inPn not_covered]; exists S => s t /coversP cov.
have /eqP[/ffunP s_id /ffunP t_id] : (finfun s, finfun t) == (identity, identity).
  apply: contraTT (not_covered _) _; rewrite /light_covered lightS /=.
  by apply/coversP=> x /cov[r [c twins]]; exists r, c; rewrite !ffunE.
by split=> i; [have := s_id i | have := t_id i]; rewrite !ffunE.
Qed.

End RigidExists.
