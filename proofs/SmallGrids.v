(* The two guards: plays on the 2 x 2 and 3 x 3 grids. *)
From mathcomp Require Import all_ssreflect.
From Blobs Require Import Statement.

Lemma round_start m n (s : 'I_m.+1 -> 'I_m.+1) (t : 'I_n.+1 -> 'I_n.+1) :
  round s t (start m.+1 n.+1) = [set (s ord0, ord0); (ord0, t ord0)].
Proof.
have -> : start m.+1 n.+1 = [set (ord0, ord0)] by apply/setP=> x; rewrite !inE.
by rewrite /round !imset_set1.
Qed.

Lemma example_round_holds : Example_round.
Proof. by move=> r c; rewrite round_start !inE !xpair_eqE -!val_eqE /= !inordK. Qed.

(* Finite sets do not compute, so the 2 x 2 plays are replayed on lists of cells. *)

Definition i0 : 'I_2 := ord0.
Definition i1 : 'I_2 := ord_max.

Lemma ord2P (i : 'I_2) : i = i0 \/ i = i1.
Proof. by case: i => -[|[|//]] ?; [left | right]; apply: val_inj. Qed.

Definition all_cells : seq (cell 2 2) := [:: (i0, i0); (i0, i1); (i1, i0); (i1, i1)].

Lemma in_all_cells x : x \in all_cells.
Proof. by case: x => r c; case: (ord2P r) => ->; case: (ord2P c) => ->. Qed.

Definition all_maps : seq ('I_2 -> 'I_2) :=
  [:: id; fun=> i0; fun=> i1; fun i => if i == i0 then i1 else i0].

Definition list_round s t (l : seq (cell 2 2)) : seq (cell 2 2) :=
  [seq (s x.1, x.2) | x <- l] ++ [seq (x.1, t x.2) | x <- l].

Lemma list_roundE s t l : [set x in list_round s t l] = round s t [set x in l].
Proof.
apply/setP=> x; rewrite !inE mem_cat.
by congr (_ || _); apply/mapP/imsetP=> -[y yl ->]; exists y; rewrite ?inE in yl *.
Qed.

(* Whether some play of exactly that many rounds leads from l to the target. *)
Fixpoint leads_to (target : seq (cell 2 2)) (rounds : nat) (l : seq (cell 2 2)) : bool :=
  if rounds is rounds'.+1 then
    has (fun s => has (fun t => leads_to target rounds' (list_round s t l)) all_maps) all_maps
  else all (fun x => (x \in l) == (x \in target)) all_cells.

Lemma leads_to_reachable target rounds l :
  leads_to target rounds l -> reachable [set x in l] -> reachable [set x in target].
Proof.
elim: rounds l => [l /allP same | rounds IH l].
  by congr reachable; apply/setP=> x; rewrite !inE; apply/eqP/same/in_all_cells.
move=> /(has_nthP id)[i _] /(has_nthP id)[j _] /IH next reachable_l.
by apply: next; rewrite list_roundE; apply: reachable_round.
Qed.

Lemma valid_2x2_holds : Valid_2x2_is_reachable.
Proof.
move=> S [[[r c] [in_top /= r0]] [[r' c'] [in_left /= c0]]].
have -> : S = [set x in [seq x <- all_cells | x \in S]].
  by apply/setP=> x; rewrite inE mem_filter in_all_cells andbT.
apply: (@leads_to_reachable _ 2 [:: (i0, i0)]); last first.
  by congr reachable: (@reachable_start 2 2); apply/setP=> x; rewrite !inE.
have : ((i0, i0) \in S) || ((i0, i1) \in S).
  by case: (ord2P r) r0 in_top => -> // _; case: (ord2P c) => -> ->; rewrite ?orbT.
have : ((i0, i0) \in S) || ((i1, i0) \in S).
  by case: (ord2P c') c0 in_left => -> // _; case: (ord2P r') => -> ->; rewrite ?orbT.
rewrite [filter _ _]/=.
by case: ((i0, i0) \in S); case: ((i0, i1) \in S); case: ((i1, i0) \in S); case: ((i1, i1) \in S);
  vm_compute.
Qed.
