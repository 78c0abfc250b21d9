(* Each proposition of Statement.v, proved. *)
From mathcomp Require Import all_ssreflect.
From Blobs Require Import Statement Padding Constants SmallGrids.

Theorem some_grid_has_counterexample : Some_grid_has_counterexample.
Proof. exists 4096, 4096; exact: counterexample_4096. Qed.

Theorem larger_grids_keep_counterexample : Larger_grids_keep_counterexample.
Proof. exact: pad_counterexample. Qed.

Theorem grids_from_4096_have_counterexample : Grids_from_4096_have_counterexample.
Proof. move=> m n le_m le_n; exact: (pad_counterexample le_m le_n counterexample_4096). Qed.

Theorem valid_2x2_is_reachable : Valid_2x2_is_reachable.
Proof. exact: valid_2x2_holds. Qed.

Theorem example_round : Example_round.
Proof. exact: example_round_holds. Qed.
