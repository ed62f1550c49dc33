provisions:
  "42":
    title: Abandoning a hand
    text: >-
      A player who abandons the hand with no trick gives the opponent the vole. With one or two tricks, the opponent
      gets the point. Throwing the cards down while claiming to score is not abandoning them, and has no penalty.
    mistake: >-
      Giving only one for the point against a player who played without proposing or refused the first proposal. Law 49
      makes it two.

irregularities:
  claim:
    title: Hand thrown down
    summary: A player threw the cards down, giving up or claiming to score
    aliases: [abandoned hand, thrown hand, concession]
    law: ["42", Handbook 17]
    decision: claim
    see-also: [quitting]

facts:
  thrown-hand:
    ask: Why did {offender} throw the cards down?
    law: ["42", "43", "25"]
    help: Go by what was said as the cards went down.
    choices:
      gave-up: The player gave up the hand, by choice, by mistake or in temper
      claimed: The player was claiming to score
      after-revoke: The player gave up, but the other had renounced or failed to win a trick
      after-false-king: The player gave up, but the other had announced a king without holding it
  tricks-made:
    ask: How many tricks had {offender} won?
    law: "42"
    choices:
      none: {label: None, means: "{Offender} had won no trick"}
      one-or-two: {label: One or two, means: "{Offender} had won one or two tricks"}
      three-or-more: {label: Three or more, means: "{Offender} had won at least three tricks"}
  cards-mixed:
    ask: Did the thrown cards get mixed with others?
    type: yes-no
    yes: The thrown cards got mixed with others
    no: The thrown cards stayed apart
    law: Handbook 17

decisions:
  claim:
    title: Hand thrown down
    rules:
      - id: thrown.claimed
        when: {thrown-hand: claimed}
        law: "42"
        verdict: same
        say: The cards went down with a claim to score, so the hand is not abandoned. There is no penalty.
        do: The code does not say how to test a disputed claim.
        then: [thrown-cards-mixed]
      - id: thrown.no-trick
        when: {thrown-hand: gave-up, tricks-made: none}
        law: ["42", "48"]
        verdict: same
        say: "{Offender} gave up without a trick, so {opponent} marks {points:point} for the vole."
        penalty: [{kind: award-points, points: 2, to: non-offenders}]
        also:
          - law: Handbook 17
            do: The handbook also gives two points, when a thrown hand gets mixed with other cards.
      - id: thrown.some-tricks
        when: {thrown-hand: gave-up, tricks-made: one-or-two}
        law: "42"
        say: "{Offender} gave up after winning a trick, so {opponent} has the point but not the vole."
        then: [opponent-point, thrown-cards-mixed]
      - id: thrown.point-won
        when: {thrown-hand: gave-up, tricks-made: three-or-more}
        law: ["42", "48", "49"]
        verdict: same
        say: "{Offender} had already won the point, and marks it as usual. Any tricks not yet played are given up."
        do: The code is silent on a hand abandoned after three tricks.
        authority: Our reading of Laws 42 and 48
        then: [thrown-cards-mixed]
      # Follow-ups, because the offender changes and a call's naming would not swap the sides that score.
      - id: thrown.after-revoke
        when: {thrown-hand: after-revoke}
        law: "43"
        verdict: same
        say: Giving up the hand does not lose the right to have it played again.
        do: Rule on the renounce or underforce before anything is scored.
        follow-ups:
          - when: If the hand has not been scored
            say: Keep the cards apart while I rule on the earlier trick.
            law: "43"
            irregularity: revoke
            facts: {revoke-stage: hand-over}
            naming: {offender: opponent}
      - id: thrown.after-false-king
        when: {thrown-hand: after-false-king}
        law: "25"
        verdict: same
        say: Giving up the hand does not lose any right to have it played again.
        do: Rule on the king before anything is scored.
        follow-ups:
          - when: If the hand has not been scored
            say: Keep the cards apart while I rule on the king.
            law: "25"
            irregularity: king-announcement
            facts: {king-claim: not-held, hand-over: yes}
            naming: {offender: opponent}
  thrown-cards-mixed:
    title: A thrown hand under the handbook
    rules:
      - id: thrown.mixed
        when: {cards-mixed: yes}
        law: [Handbook 17, "42"]
        do: >-
          The handbook gives the opponent two points whenever a hand thrown down by mistake or in temper gets mixed.
          This ruling follows the Club Code, under which mixing makes no difference.
    otherwise: nothing
