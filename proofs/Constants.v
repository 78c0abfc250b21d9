(* The constants that RigidExists.v asks for: 12 colours, n = 128 b, w = 16 b and q = 2^b.

   Coq's natural numbers are unary. So b stays a variable for as long as it can, and the
   numerical facts go to [lia], which works in binary. *)
From mathcomp Require Import all_ssreflect zify.
From Blobs Require Import Statement Arithmetic Rigid RigidExists.

Lemma empty_ratio : 11 ^ 16 * 2 ^ 2 <= 12 ^ 16.
Proof. lia. Qed.

Lemma crowded_ratio : 13 ^ 128 * 2 <= 2 ^ 16 * 12 ^ 128.
Proof. lia. Qed.

(* Their b-th powers, with variables for the numbers so that no tactic tries to evaluate them. *)

Lemma empty_power k w c b : k ^ w * c ^ 2 <= k.+1 ^ w ->
  k ^ (w * b) * (c ^ b) ^ 2 <= k.+1 ^ (w * b).
Proof. by rewrite expnAC !expnM -expnMn; apply: leq_pow. Qed.

Lemma crowded_power k n w b M : k.+2 ^ n * 2 <= 2 ^ w * k.+1 ^ n -> M <= 2 ^ b ->
  k.+2 ^ (n * b) * M <= 2 ^ (w * b) * k.+1 ^ (n * b).
Proof.
move=> ratio le_M; apply: leq_trans (leq_mul (leqnn _) le_M) _.
by rewrite !expnM -!expnMn; apply: leq_pow.
Qed.

Lemma counterexample_128 b n :
  0 < b -> n = 128 * b -> 6 * (n * n) <= 2 ^ b -> has_counterexample n n.
Proof.
move=> b_gt0 En q_large.
suff [S] : exists S : picture n n, rigid S by apply: rigid_counterexample; lia.
apply: (@rigid_exists n 11 (16 * b) (2 ^ b) _ _ q_large); rewrite ?En.
- by rewrite muln_gt0.
- by rewrite mulnA.
- exact (empty_power 11 16 2 b empty_ratio).
- apply: (crowded_power 11 128 16 b _ crowded_ratio).
  by move: (2 ^ b) q_large => q; nia.
Qed.

Lemma counterexample_4096 : has_counterexample 4096 4096.
Proof. apply (counterexample_128 32); lia. Qed.
