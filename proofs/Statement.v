(* The blob game, and what is claimed about it. Definitions only: Theorems.v has the proofs.

   ['I_m] is the numbers 0, ..., m - 1. A cell [x] is a pair: row [x.1] and column [x.2].
   [[set f x | x in S]] is the image of S under f, and [:|:] is union. *)
From mathcomp Require Import all_ssreflect.

Definition cell (m n : nat) := ('I_m * 'I_n)%type.
Definition picture (m n : nat) := {set cell m n}.

(* The single blob at the top left. *)
Definition start (m n : nat) : picture m n :=
  [set x : cell m n | (x.1 == 0 :> nat) && (x.2 == 0 :> nat)].

(* A round is any map s on rows and any map t on columns. *)
Definition round {m n} (s : 'I_m -> 'I_m) (t : 'I_n -> 'I_n) (S : picture m n) : picture m n :=
  [set (s x.1, x.2) | x in S] :|: [set (x.1, t x.2) | x in S].

Inductive reachable {m n} : picture m n -> Prop :=
  | reachable_start : reachable (start m n)
  | reachable_round s t S : reachable S -> reachable (round s t S).

(* The top row and the left column each hold a blob. *)
Definition valid {m n} (S : picture m n) : Prop :=
  (exists x, x \in S /\ x.1 = 0 :> nat) /\ (exists x, x \in S /\ x.2 = 0 :> nat).

Definition has_counterexample (m n : nat) : Prop :=
  exists S : picture m n, valid S /\ ~ reachable S.

(* The claims. *)

Definition Some_grid_has_counterexample : Prop :=
  exists m n, has_counterexample m n.

Definition Larger_grids_keep_counterexample : Prop :=
  forall m n m' n', m <= m' -> n <= n' -> has_counterexample m n -> has_counterexample m' n'.

Definition Grids_from_4096_have_counterexample : Prop :=
  forall m n, 4096 <= m -> 4096 <= n -> has_counterexample m n.

(* Two guards against definitions that would make the claims true for the wrong reason. *)

Definition Valid_2x2_is_reachable : Prop :=
  forall S : picture 2 2, valid S -> reachable S.

(* The round 1,1,2/2,1,2 takes the first blob of a 3 x 3 grid to exactly (1, 0) and (0, 2). *)
Definition Example_round : Prop :=
  let s (r : 'I_3) : 'I_3 := inord (nth 0 [:: 1; 1; 2] r) in
  let t (c : 'I_3) : 'I_3 := inord (nth 0 [:: 2; 1; 2] c) in
  forall r c : 'I_3,
    (r, c) \in round s t (start 3 3) <-> (r : nat, c : nat) \in [:: (1, 0); (0, 2)].
