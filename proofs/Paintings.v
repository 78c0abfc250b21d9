(* Probability as counting. Paint each cell with one of k + 1 colours; the cells of colour 0 are
   a random set. The chance of a property P of that set is [weight P / total]. *)
From mathcomp Require Import all_ssreflect.
From Blobs Require Import Arithmetic.

Set Implicit Arguments.
Unset Strict Implicit.

Section Paintings.

Variables (C : finType) (k : nat).
Local Notation painting := {ffun C -> 'I_k.+1}.
Implicit Types (f g : painting) (P Q : pred {set C}) (S Z : {set C}).

Definition shown f : {set C} := [set x | f x == ord0].
Definition weight P := \sum_(f : painting) P (shown f).
Definition total := k.+1 ^ #|C|.

Lemma total_gt0 : 0 < total.
Proof. by rewrite expn_gt0. Qed.

Lemma total_sum : total = \sum_(f : painting) 1.
Proof. by rewrite sum1_card card_ffun card_ord. Qed.

Lemma weight_mono P Q : (forall S, P S -> Q S) -> weight P <= weight Q.
Proof. by move=> PQ; apply: leq_sum => f _; case: (P _) (PQ (shown f)) => // ->. Qed.

Lemma weight_or P Q : weight (fun S => P S || Q S) <= weight P + weight Q.
Proof. by rewrite -big_split; apply: leq_sum => f _; case: (P _); case: (Q _). Qed.

Lemma weight_exists (I : finType) (A : pred I) (P : I -> pred {set C}) :
  weight (fun S => [exists (i | A i), P i S]) <= \sum_(i | A i) weight (P i).
Proof.
rewrite exchange_big; apply: leq_sum => f _.
by case: exists_inP => // -[i Ai Pi]; rewrite (bigD1 i) //= Pi.
Qed.

Lemma weight_lt_total P : weight P < total -> exists S, ~~ P S.
Proof.
move=> lt_total; apply/existsP; apply: contraLR lt_total => /existsPn all_P.
by rewrite -leqNgt total_sum; apply: leq_sum => f _; rewrite (negbNE (all_P _)).
Qed.

(* Exchanging cells does not change a chance. *)
Lemma weight_involution (h : C -> C) P :
  involutive h -> weight (fun S => P (h @^-1: S)) = weight P.
Proof.
move=> hK; pose repaint f : painting := [ffun x => f (h x)].
have repaintK : involutive repaint by move=> f; apply/ffunP=> x; rewrite !ffunE hK.
rewrite [RHS](reindex_inj (inv_inj repaintK)); apply: eq_bigr => f _.
by congr (nat_of_bool (P _)); apply/setP=> x; rewrite !inE ffunE.
Qed.

(* The mean of 2^(cells of Z shown) is ((k + 2) / (k + 1))^|Z|. *)
Lemma sum_pow_shown Z : \sum_(f : painting) 2 ^ #|shown f :&: Z| = k.+2 ^ #|Z| * k.+1 ^ #|~: Z|.
Proof.
pose factor x (colour : 'I_k.+1) := if (colour == ord0) && (x \in Z) then 2 else 1.
transitivity (\sum_(f : painting) \prod_x factor x (f x)).
  apply: eq_bigr => f _; rewrite -prod_nat_const big_mkcond.
  by apply: eq_bigr => x _; rewrite !inE.
rewrite -bigA_distr_bigA -prod_if; apply: eq_bigr => x _.
by rewrite big_ord_recl /factor /= sum1_card card_ord; case: (x \in Z).
Qed.

(* Markov's inequality for that mean: Z seldom shows more than w cells. *)
Lemma weight_crowded Z w M :
  k.+2 ^ #|Z| * M <= 2 ^ w * k.+1 ^ #|Z| -> weight (fun S => w < #|S :&: Z|) * M <= total.
Proof.
move=> small_mean; rewrite -(@leq_pmul2l (2 ^ w)) ?expn_gt0 // mulnA.
apply: (@leq_trans (k.+2 ^ #|Z| * k.+1 ^ #|~: Z| * M)).
  rewrite leq_mul // -sum_pow_shown big_distrr; apply: leq_sum => f _ /=.
  by case: (ltnP w) => [/ltnW ? | _]; rewrite ?muln0 // muln1 leq_exp2l.
by rewrite /total -(cardsC Z) expnD mulnA mulnAC leq_mul.
Qed.

(* The paintings that agree with f outside Z and show no cell of D. *)
Definition avoiding f Z (D : {set C}) : simpl_pred painting :=
  family (fun x => [pred colour |
    if x \in D then colour != ord0 else (x \in Z) || (colour == f x)]).

Lemma card_avoiding f Z (D : {set C}) :
  D \subset Z -> #|avoiding f Z D| * k.+1 ^ #|D| = #|avoiding f Z set0| * k ^ #|D|.
Proof.
move=> /subsetP DZ; rewrite !card_family_prod -!prod_nat_const.
rewrite !(big_mkcond (fun x => x \in D)) -!big_split; apply: eq_bigr => x _ /=.
rewrite inE; case: (boolP (x \in D)) => [/DZ-> | _] //=.
by rewrite (cardC1 ord0) (@eq_card _ _ 'I_k.+1) // card_ord mulnC.
Qed.

(* Suppose that, whenever P holds, the part of the set outside Z picks out cells of Z that are
   all empty. Then P is no likelier than for that many fixed cells to be empty. *)
Lemma weight_forbidden P Z (F : {set C} -> {set C}) M :
  (forall S, P S -> let D := F (S :\: Z) in
     [/\ D \subset Z, [disjoint D & S] & k ^ #|D| * M <= k.+1 ^ #|D|]) ->
  weight P * M <= total.
Proof.
(* Count separately for each painting of the cells outside Z. *)
move=> forbids; pose outside f : painting := [ffun x => if x \in Z then ord0 else f x].
rewrite total_sum /weight (partition_big outside predT) //.
rewrite [leqRHS](partition_big outside predT) // big_distrl /=.
apply: leq_sum => o _.
have [f /andP[/eqP<- Pf] | none] := pickP (fun f => (outside f == o) && P (shown f)); last first.
  by rewrite big1 // => f Eo; move: (none f); rewrite Eo /= => ->.
have [] := forbids _ Pf; set D := F _ => DZ _ unlikely.
have all_count : #|avoiding f Z set0| <= \sum_(g | outside g == outside f) 1.
  rewrite sum1_card; apply/subset_leq_card/subsetP=> g /familyP agree.
  apply/eqP/ffunP=> x; move: (agree x); rewrite !ffunE !inE.
  by case: (x \in Z) => // /eqP.
have P_count : \sum_(g | outside g == outside f) P (shown g) <= #|avoiding f Z D|.
  rewrite -sum1_card big_mkcond [leqRHS]big_mkcond; apply: leq_sum => g _.
  case: eqP => // /ffunP same; case Pg: (P _) => //; rewrite ifT //.
  have agree x : x \notin Z -> g x = f x by move: (same x); rewrite !ffunE; case: (x \in Z).
  have [_] := forbids _ Pg; have -> : shown g :\: Z = shown f :\: Z.
    by apply/setP=> x; rewrite !inE; case: (boolP (x \in Z)) => // /agree->.
  move=> empty _; apply/familyP=> x; rewrite inE; case: ifP => [xD | _].
    by have := disjointFr empty xD; rewrite inE => ->.
  by case: (boolP (x \in Z)) => //= /agree->.
apply: leq_trans (leq_mul P_count (leqnn M)) (leq_trans _ all_count).
rewrite -(@leq_pmul2r (k.+1 ^ #|D|)) ?expn_gt0 // mulnAC card_avoiding //.
by rewrite -mulnA leq_mul.
Qed.

End Paintings.
