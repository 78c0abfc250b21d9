(* General facts about powers and finite sets. Nothing here knows of the game. *)
From mathcomp Require Import all_ssreflect zify.

Set Implicit Arguments.
Unset Strict Implicit.

Lemma leq_pow a b e : a <= b -> a ^ e <= b ^ e.
Proof. by case: e => // e; rewrite leq_exp2r. Qed.

(* If (k / (k + 1))^d <= 1 / M, the same holds for any larger d. *)
Lemma ratio_pow_mono k M d d' : d <= d' -> k ^ d * M <= k.+1 ^ d -> k ^ d' * M <= k.+1 ^ d'.
Proof.
move=> /subnK<- le_d; rewrite !expnD -mulnA leq_mul //.
exact: leq_pow.
Qed.

(* Bernoulli's inequality: (1 + a / q)^j <= 1 / (1 - j a / q). *)
Lemma bernoulli q a j : (q + a) ^ j * (q - j * a) <= q ^ j * q.
Proof.
elim: j => [|j IH]; first by rewrite subn0.
have step : (q + a) * (q - j.+1 * a) <= q * (q - j * a) by nia.
rewrite expnSr -mulnA (leq_trans (leq_mul (leqnn _) step)) //.
by rewrite mulnCA expnS -mulnA leq_mul.
Qed.

Lemma pow_le_three_halves q a j : 0 < q -> 3 * (j * a) <= q -> 2 * (q + a) ^ j <= 3 * q ^ j.
Proof.
move=> q_gt0; have := bernoulli q a j.
move: (j * a) ((q + a) ^ j) (q ^ j) => b X Y le_XY le_bq.
by rewrite -(leq_pmul2r q_gt0); nia.
Qed.

Lemma prod_if (I : finType) (A : {set I}) a b :
  \prod_i (if i \in A then a else b) = a ^ #|A| * b ^ #|~: A|.
Proof.
rewrite (bigID (mem A)) -!prod_nat_const /=.
by congr (_ * _); apply: eq_big => i; rewrite ?inE //; case: (i \in A).
Qed.

Lemma card_family_prod (I J : finType) (F : I -> pred J) :
  #|(family F : simpl_pred {ffun I -> J})| = \prod_i #|F i|.
Proof. by rewrite card_family foldrE big_image. Qed.

Lemma card_setU_le (T : finType) (A B : {set T}) a b :
  #|A| <= a -> #|B| <= b -> #|A :|: B| <= a + b.
Proof. by move=> le_a le_b; rewrite (leq_trans (leq_card_setU A B)) ?leq_add. Qed.

Lemma card_bigcup_le (I T : finType) (A : {set I}) (F : I -> {set T}) w :
  (forall i, #|F i| <= w) -> #|\bigcup_(i in A) F i| <= #|A| * w.
Proof.
move=> le_w; rewrite -sum_nat_const.
by elim/big_rec2: _ => [|i b B _]; [rewrite cards0 | apply: card_setU_le].
Qed.
