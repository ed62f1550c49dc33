provisions:
  "72":
    title: The penalty for a revoke
    readings:
      - authority: Our reading of Law 72
        text: >-
          The law does not say whether several revokes must all be punished in the same way. Each carries its own
          penalty, so we allow a separate choice for each.
  72 I:
    text: >-
      When the hand is over, the opponents choose one of three penalties. They may take three of the revoking side's
      tricks, take three points off that side's score, or add three points to their own.
    readings:
      - authority: Cavendish, footnote 32
        text: Tricks that are taken are added to the opponents' own.
      - authority: Our reading of Law 72
        text: >-
          The law does not deal with a side that has fewer than three tricks or points. We take only what it has, so no
          score goes below nothing. Points come off the score as it stood before this hand.
    mistake: Moving one or two tricks, as in bridge, or choosing the penalty for the opponents.
  72 II: The penalty can be claimed once for each revoke in the hand.
  72 III: The penalty affects only the game in which the revoke was made.
  72 IV: >-
    The penalty cannot be split. A side may not add some of the three points to its own score and take the rest off the
    other's.
  72 V: >-
    The penalty is scored before anything else. A side that leads by two to nothing may add three and win a treble, even
    though the revoking side took every trick and held all the honours.
  "80":
    title: Bets after a revoke
    text: >-
      Once a revoke is claimed and proved, bets on the odd trick or on the size of the score are settled as things stand
      after the penalty.
  "81":
    title: Revokes by both sides
    text: >-
      If each side incurs a revoke penalty, neither can win the game on that hand. Each side chooses how the other is
      punished.
    readings:
      - authority: Cavendish, footnote 34
        text: Each side chooses from the penalties of Law 72.
    mistake: Letting the revokes cancel out.
  "82":
    title: The revoking side cannot win the game
    text: >-
      Whichever penalty is chosen, a side never wins the game on a hand in which it revoked. Its score stops at four.

facts:
  both-sides-revoked:
    ask: Have {non-offenders} also incurred a revoke penalty in this hand?
    type: yes-no
    yes: Both sides have revoked in this hand
    no: Only one side has revoked
    law: "81"
    help: Count only a revoke that is established and was claimed in time, or a failure to obey a penalty under Law 61.
  revokes:
    ask: How many revokes count against {offenders} in this hand, including this offence?
    means: "{Offenders} have {n:revoke} to answer for"
    type: count
    from: 1
    to: 4
    law: 72 II
    help: >-
      Count both partners, and count a repeat in the same suit. A failure to obey a penalty under Law 61 counts as one.
      A revoke that was corrected in time does not count. For more than four, rule on the rest separately.
  revoke-option:
    ask: "{Non-offenders} choose. They may consult, but not split a penalty."
    by: non-offenders
    law: [72 I, 72 IV, "84"]
    authority: Our reading of Law 72
    help: The law is silent on a side with too few tricks or points. We take only what it has.
    choices:
      take-tricks:
        label: Take three tricks
        means: "{Non-offenders} choose to take tricks"
        law: 72 I
        consequence: You may take three of their tricks for each revoke, if they won that many.
      deduct-points:
        label: Take three points off their score
        means: "{Non-offenders} choose to take points off"
        law: 72 I
        consequence: You may take three off their score for each revoke, if they had that many before this hand.
      add-points:
        label: Add three points to your score
        means: "{Non-offenders} choose to add points"
        law: 72 I
        consequence: You may add three points to your own score for each revoke.
  abandoned-revoke-option:
    ask: "{Non-offenders} choose one penalty, and may consult."
    by: non-offenders
    law: ["59", "84"]
    authority: Our reading of Laws 59 and 72
    help: The law is silent on a side with too few points. We take only what it has.
    choices:
      deduct-points:
        label: Take three points off their score
        means: "{Non-offenders} choose to take points off"
        consequence: You may take three points off {offenders} for each revoke, if they had that many before this hand.
      add-points:
        label: Add three points to your score
        means: "{Non-offenders} choose to add points"
        consequence: You may add three points to your own score for each revoke.
  offenders-tricks:
    ask: How many tricks did {offenders} win in this hand?
    means: "{Offenders} won {n:trick}"
    type: count
    from: 0
    to: 13
    law: 72 I
  offenders-score:
    ask: How many points did {offenders} have in this game before this hand?
    means: "{Offenders} had {n:point} before this hand"
    type: count
    from: 0
    to: 4
    law: [72 I, 72 III]
    help: Leave out earlier games, and the tricks and honours of this hand.

decisions:
  revoke-penalty:
    title: Which penalties are open
    special-cases: [all-hands-thrown, both-sides-revoked]
    rules:
      - id: revoke.hand-played-out
        when: {all-hands-thrown: no, both-sides-revoked: no}
        then: [revoke-limit, revoke-choice, revoke-scoring]
      - id: revoke.hand-played-out-both-sides
        when: {all-hands-thrown: no, both-sides-revoked: yes}
        law: "81"
        then: [revoke-limit, revoke-choice, revoke-scoring]
      - id: revoke.hand-abandoned
        when: {all-hands-thrown: yes}
        law: "59"
        say: All four hands were thrown in, so the penalty is in points. Tricks cannot be taken.
        then: [revoke-limit, abandoned-revoke-choice, revoke-scoring]

  revoke-limit:
    title: The limit of four, and the choice of penalty
    rules:
      - id: revoke.stops-at-four
        when: {both-sides-revoked: no}
        law: "82"
        say: "{Offenders} cannot win the game on this hand. Their score can go no higher than four."
        penalty: [{kind: limit-points, points: 4, side: offenders}]
      - id: revoke.both-sides
        when: {both-sides-revoked: yes}
        law: ["81", "82"]
        say: >-
          Both sides revoked, so neither can win the game on this hand, or pass four. Each chooses the other's penalty.
        more: The revokes do not cancel out.
        penalty: [{kind: limit-points, points: 4, side: both-sides}]
        follow-ups:
          - when: The revoke by {non-offenders} has still to be penalized
            say: Do not score the hand or cut the pack yet.
            law: "81"
            irregularity: revoke
            facts: {revoke-stage: hand-over, held-suit-led: "yes", both-sides-revoked: yes}
            keep: [all-hands-thrown]
            naming: {offender: lho}

  revoke-choice:
    title: The three penalties for a revoke
    by-answer:
      revoke-option:
        take-tricks: revoke-tricks
        deduct-points: revoke-deduction
        add-points: revoke-addition

  abandoned-revoke-choice:
    title: The two penalties for a revoke in an abandoned hand
    by-answer:
      abandoned-revoke-option:
        deduct-points: revoke-deduction
        add-points: revoke-addition

  revoke-tricks:
    title: Taking tricks for a revoke
    rules:
      - id: revoke.tricks
        law: 72 I
        verdict: "{Non-offenders} take {tricks:trick}. {Offenders} cannot win the game on this hand."
        say: "{Non-offenders} take {tricks:trick} from {offenders}, and add them to their own."
        penalty: [{kind: transfer-tricks, tricks: 3 * revokes, to: non-offenders}]
      - id: revoke.too-few-tricks
        when:
          - {revokes: 1, offenders-tricks: {from: 0, to: 2}}
          - {revokes: 2, offenders-tricks: {from: 0, to: 5}}
          - {revokes: 3, offenders-tricks: {from: 0, to: 8}}
          - {revokes: 4, offenders-tricks: {from: 0, to: 11}}
        overrides: [revoke.tricks]
        law: 72 I
        authority: Our reading of Law 72
        verdict: "{Non-offenders} take {tricks:trick}. {Offenders} cannot win the game on this hand."
        say: "{Offenders} won {tricks:trick}, so {non-offenders} take {tricks:trick} and nothing more."
        do: The law is silent on too few tricks. We do not make them up in points.
        penalty: [{kind: transfer-tricks, tricks: offenders-tricks, to: non-offenders}]

  # A deduction is a negative award, so that effects still add up.
  revoke-deduction:
    title: Taking points off for a revoke
    rules:
      - id: revoke.three-off
        when: {revokes: 1, offenders-score: {from: 3, to: 4}}
        law: 72 I
        verdict: "{Offenders} lose three points, and cannot win the game on this hand."
        say: "{Offenders} lose three points from their score."
        penalty: [{kind: award-points, points: 0 - 3, to: offenders}]
      - id: revoke.too-few-points
        when:
          - {offenders-score: {from: 0, to: 2}}
          - {revokes: {from: 2, to: 4}}
        law: 72 I
        authority: Our reading of Law 72
        verdict: "{Offenders} lose all their points from earlier hands, and cannot win the game on this hand."
        say: "{Offenders} had {offenders-score:point}, and are left with nothing from earlier hands of this game."
        do: The law is silent on a side with too few points. We do not take a score below nothing.
        penalty: [{kind: award-points, points: 0 - offenders-score, to: offenders}]

  revoke-addition:
    title: Adding points for a revoke
    ask: [revokes]
    rules:
      - id: revoke.points
        law: 72 I
        verdict: "{Non-offenders} add {points:point}. {Offenders} cannot win the game on this hand."
        say: "{Non-offenders} add {points:point} to their score."
        penalty: [{kind: award-points, points: 3 * revokes, to: non-offenders}]

  revoke-scoring:
    title: Scoring the hand after a revoke
    rules:
      - id: revoke.single
        when: {revokes: 1}
        then: [revoke-scored-first]
      - id: revoke.several
        when: {revokes: {from: 2, to: 4}}
        law: [72 II, 72 IV]
        authority: Our reading of Law 72
        do: Each revoke has its own penalty. If the opponents want different kinds, rule on each singly.
        more: The law does not say that all must be of one kind.
        then: [revoke-scored-first]

passages:
  revoke-penalty-to-come:
    id: revoke.penalty-to-come
    law: [72 I, "82", "78"]
    so-far: "{Non-offenders} choose a revoke penalty after the hand. {Offenders} cannot win the game on it."
    say: >-
      At the end of the hand, {non-offenders} may take three tricks, take three points off {offenders}, or add three.
      Call me before the next cut.
    then: [{decision: revoke-penalty, wait: after-hand}]

  revoke-scored-first:
    id: revoke.scored-first
    law: [72 V, "5", 72 III]
    say: Score the penalty first, then tricks, then honours. Nothing carries over to the next game.
    also: {law: "80", more: Any bets on the odd trick or the score are settled after the penalty.}
