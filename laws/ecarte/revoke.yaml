provisions:
  "43":
    title: Renouncing and underforcing
    text: >-
      A player must follow suit, and must win the trick when able. After a breach of either duty the opponent, even
      after abandoning the hand, may have it played again. The offender marks nothing for the point and one for the
      vole. For the point against an opponent who played without proposing or refused the first proposal, the offender
      marks one. There is no penalty if the wrong card is taken back before another card is led.
    readings:
      - authority: Our reading of Law 43
        text: >-
          The law does not say whether the lower score depends on a replay. We cut the score either way, because its
          only exception is a card taken back. It cuts only the score for tricks, so a point for the king is kept.
      - authority: Foster, 1914
        text: The duty to win the trick includes trumping, when the player has none of the suit led.
    mistake: >-
      Giving the opponent tricks or points, as at whist. The penalty is the replay and the offender's lower score.

irregularities:
  revoke:
    title: Renounce or revoke
    summary: A player did not follow suit, or did not win a trick that could be won
    aliases: [renounce, renege]
    law: ["43", "39", Handbook 16]
    decision: revoke
    see-also: [underforce, retract-card]
  underforce:
    title: Underforcing
    summary: A player followed suit with a low card while holding one that would win
    aliases: [underforcing, sous-forcer]
    law: ["43", "39", Handbook 16]
    decision: revoke
    facts: {play-fault: underforce}
    see-also: [revoke]

facts:
  offender-role: {ask: "Which player is the offender?", type: wording, choices: [dealer, non-dealer]}
  play-fault:
    ask: What did {offender} do?
    law: "43"
    help: >-
      The second player must follow suit, with a winning card if possible, and with none of the suit must trump if
      possible. The order is king, queen, jack, ace, ten, so an ace does not beat a jack.
    choices:
      renounce: Played another suit while holding the suit led
      underforce: Followed suit with a losing card while holding a winner in that suit
      not-trumped: Had none of the suit led, and threw another suit while holding a trump
      none: Followed suit if able, and won the trick if that was allowed and possible
  revoke-stage:
    ask: How far had play gone when it was pointed out?
    law: ["39", "43"]
    help: Turning the trick over does not matter. What counts is the next lead, by either player.
    choices:
      before-next-lead: No card had been led to the next trick
      played-on: Another card had been led, and the hand was still going on
      hand-over: The hand had been played out or abandoned
      next-deal: The hand had been scored, and the cards gathered for the next deal
  replay-option:
    ask: Does {opponent} want the hand played again?
    by: opponent
    law: ["43", "25"]
    choices:
      replay:
        label: Play the hand again
        consequence: >-
          You may have the hand played again with the same cards, even if you had given it up. {Offender} marks one less
          than usual for winning it.
      let-stand:
        label: Let the play stand
        consequence: You may let the tricks stand. {Offender} still marks one less than usual for winning the hand.
  hand-over:
    ask: Has the hand been played out or abandoned?
    type: yes-no
    yes: The hand is over
    no: The hand is still being played
    law: "25"
  hand-result:
    ask: Who won the hand, and with how many tricks?
    law: ["43", "25", "48"]
    help: >-
      If the hand was played again, only the second playing counts. A player who abandoned it has lost the vole with no
      trick, and the point with one or two.
    choices:
      offender-point: "{Offender} won three or four tricks"
      offender-vole: "{Offender} won all five tricks"
      opponent-point: "{Opponent} won three or four tricks"
      opponent-vole: "{Opponent} won all five tricks"
  opponent-stood:
    ask: Did {opponent} play without proposing as non-dealer, or refuse the first proposal as dealer?
    type: yes-no
    yes: "{Opponent} played without proposing, or refused the first proposal"
    no: "{Opponent} was not the one who chose to play the cards as dealt"
    law: "49"
    help: Answer no for a dealer who was never asked for cards, and no if any cards were exchanged in this hand.

decisions:
  revoke:
    title: Renouncing and underforcing
    rules:
      - id: revoke.none
        when: {play-fault: none}
        law: "43"
        verdict: same
        say: The card was a proper one. There is no penalty.
      - id: revoke.corrected
        when: {play-fault: [renounce, underforce, not-trumped], revoke-stage: before-next-lead}
        law: ["39", "43"]
        verdict: same
        say: "{Offender} may take the card back and play a proper one."
        penalty: [{kind: pick-up-card, whose: offender}]
        also:
          - law: ["39", "43"]
            say: If that is done before the next lead, there is no penalty.
      - id: revoke.established
        when: {play-fault: [renounce, underforce, not-trumped], revoke-stage: [played-on, hand-over]}
        law: ["43", "39"]
        say: It is too late to change the card.
        also:
          - law: "43"
            say: If {offender} wins this hand, replayed or not, the tricks score one point less than usual.
            authority: Our reading of Law 43, as to a hand not replayed
          - law: Handbook 16
            do: >-
              The handbook makes the replay compulsory, and never lets the offender score for the point. The Club Code
              leaves the replay to the opponent.
        then: [revoke-replay]
      - id: revoke.next-deal
        when: {play-fault: [renounce, underforce, not-trumped], revoke-stage: next-deal}
        law: ["43", "51"]
        verdict: >-
          An admitted fault may still cost {offender} one point in this game, if the hand was won and marked in full.
        say: >-
          If {offender} admits it and marked in full for winning that hand, one point may be taken down during this
          game.
        do: >-
          The code sets no time limit for the claim, and does not say what happens once the hands cannot be played
          again.
        authority: Our reading of Laws 43 and 51
  revoke-replay:
    title: Playing again after a renounce or underforce
    rules:
      - id: revoke.replay
        when: {replay-option: replay}
        law: "43"
        so-far: same
        say: Both of you take back your cards and play the hand again.
        then: [{decision: revoke-score, wait: When the hand has been played again}]
      - id: revoke.play-on
        when: {replay-option: let-stand, revoke-stage: [before-next-lead, played-on]}
        law: "43"
        so-far: same
        say: The tricks stand, and so does the penalty. Finish the hand, and call me before you score it.
        authority: Our reading of Law 43
        then: [{decision: revoke-score, wait: When the hand is over}]
      - id: revoke.stands
        when: {replay-option: let-stand, revoke-stage: [hand-over, next-deal]}
        law: "43"
        say: The tricks stand as played, and so does the penalty.
        authority: Our reading of Law 43
        then: [revoke-score]
  revoke-score:
    title: The score after a renounce or underforce
    rules:
      - id: revoke-score.point
        when: {hand-result: offender-point, opponent-stood: no}
        law: "43"
        verdict: same
        say: "{Offender} marks nothing for winning the point."
        penalty: [{kind: award-points, points: 0, to: offenders}]
      - id: revoke-score.point-doubled
        when: {hand-result: offender-point, opponent-stood: yes}
        law: ["43", "49"]
        verdict: same
        say: "{Offender} marks {points:point} for the tricks, instead of two."
        penalty: [{kind: award-points, points: 1, to: offenders}]
      - id: revoke-score.vole
        when: {hand-result: offender-vole}
        law: "43"
        verdict: same
        say: "{Offender} marks {points:point} for the vole, instead of two."
        penalty: [{kind: award-points, points: 1, to: offenders}]
      - id: revoke-score.opponent-point
        when: {hand-result: opponent-point}
        then: [opponent-point]
      - id: revoke-score.opponent-vole
        when: {hand-result: opponent-vole}
        law: "48"
        verdict: same
        say: "{Opponent} marks {points:point} for the vole."
        penalty: [{kind: award-points, points: 2, to: non-offenders}]
