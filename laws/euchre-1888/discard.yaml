provisions:
  "86":
    title: The dealer's discard
    text: >-
      When the turned-up card becomes trumps, the dealer must discard one card straight away. The discard is complete
      only when the card is under the pack and the dealer has let go of it. After that it cannot be changed.
  "87":
    title: The eldest hand leads before the discard
    text: >-
      If the player on the dealer's left leads before the discard is complete, that lead stands, and the dealer is free
      to change the discard.
  "88":
    title: The trump card may not be discarded
    text: The dealer may not discard the card that was turned up.
  "89":
    title: The dealer's partner leads before the discard
    text: >-
      When the player on the dealer's right plays alone, and the dealer's partner leads before the dealer has discarded,
      the dealer may be told to play the highest or the lowest card of the suit led, or else to win or to lose the
      trick.
    readings:
      - authority: Our reading of Law 89
        text: >-
          The book puts the penalty on "the latter". We take that to be the dealer, who has yet to play to the trick.

irregularities:
  discard:
    title: The dealer's discard
    summary: The dealer did not discard, threw the trump card, or wants to change the discard
    aliases: [no-discard]
    law: ["86", "87", "88", "90"]
    who: Who dealt, or who led too soon if that is the complaint?
    decision: discard
    see-also: [wrong-number-of-cards, lead-before-discard]
  lead-before-discard:
    title: Lead before the discard
    summary: A player led before the dealer had finished discarding
    law: ["87", "89"]
    who: Who led?
    decision: lead-before-discard
    see-also: [lead-out-of-turn]

facts:
  discard-fault:
    ask: What is the trouble with the discard?
    choices:
      not-made: The dealer has not discarded
      change: The dealer wants to change the discard
      trump-card: The dealer discarded the turned-up card
      early-lead: Someone led before the discard was complete
      alone-afterwards: The dealer let go of the discard, and then wanted to play alone
  dealer-has-played:
    ask: Has {dealer} played a card?
    type: yes-no
    yes: "{Dealer} has played a card"
    no: "{Dealer} has not yet played a card"
    law: "90"
  discard-state:
    ask: Has {dealer} put the card under the pack and let go of it?
    law: ["86", "87"]
    choices:
      not-complete: {label: "No", means: The discard is not yet under the pack and let go}
      complete:
        label: Yes, and {eldest-hand} had not yet led
        means: The discard was under the pack and let go, and {eldest-hand} had not yet led
      after-lead:
        label: Yes, but only after {eldest-hand} had led
        means: "{Eldest-hand} led before the discard was complete"
  early-leader:
    ask: Who led before the discard was complete?
    law: ["87", "89"]
    help: When the player on the dealer's right plays alone, the first lead falls to the dealer's partner.
    choices:
      eldest-hand: {label: "{Eldest-hand}, in turn", means: "{Eldest-hand} led before the discard was complete"}
      dealer-partner:
        label: "{Dealer-partner}, with {third-hand} playing alone"
        means: "{Dealer-partner} led before the discard, with {third-hand} playing alone"
      out-of-turn: {label: A player whose lead it was not, means: The lead was out of turn}
  early-lead-demand:
    ask: The lone player has four options.
    by: non-offenders
    law: "89"
    choices:
      highest:
        label: The highest card of the suit led
        means: The lone player called for the highest card of the suit led
        consequence: You may make {dealer} play the highest card held in the suit led.
      lowest:
        label: The lowest card of the suit led
        means: The lone player called for the lowest card of the suit led
        consequence: You may make {dealer} play the lowest card held in the suit led.
      win:
        label: Win the trick
        means: The lone player demanded that the trick be won
        consequence: You may make {dealer} win this trick, if a legal card will do it.
      lose:
        label: Lose the trick
        means: The lone player demanded that the trick be lost
        consequence: You may make {dealer} lose this trick, if a legal card will do it.

decisions:
  discard:
    title: The dealer's discard
    rules:
      - id: discard.not-made
        when: {discard-fault: not-made}
        then: [discard-not-made]
      - id: discard.still-open
        when: {discard-fault: change, discard-state: not-complete}
        law: "86"
        verdict: same
        say: "{Dealer} may still change the discard. It is final only once it is under the pack and let go."
      - id: discard.final
        when: {discard-fault: change, discard-state: complete}
        law: "86"
        verdict: same
        say: The discard is under the pack and has been let go, so it cannot be changed.
      - id: discard.reopened-by-lead
        when: {discard-fault: change, discard-state: after-lead}
        then: [eldest-hand-led-early]
      - id: discard.trump-card
        when: {discard-fault: trump-card, dealer-has-played: no}
        law: "88"
        verdict: "{Dealer} must keep the turned-up card, and discard another."
        say: The turned-up card cannot be discarded.
        also:
          - law: ["88", "86"]
            authority: Our reading of Laws 86 and 88
            say: "{Dealer} puts it back face up on the pack, and discards another card."
            do: The law names no penalty or remedy. We treat the discard as not yet made.
        follow-ups:
          - when: The opponents want to call the trump card, because it left the pack
            say: It may be an exposed card.
            law: "91"
            irregularity: trump-card-lifted
            facts: {exposure-time: after-trump-made}
      - id: discard.trump-card-after-play
        when: {discard-fault: trump-card, dealer-has-played: yes}
        law: ["88", "90"]
        authority: Our reading of Laws 88 and 90
        verdict: same
        say: The turned-up card should not have been discarded, but the laws set no penalty for it. Play on.
        do: >-
          The laws are silent once the dealer has played. We do not apply the forfeit for failing to discard, since the
          dealer did discard and held five cards. A stricter reading would.
      - id: discard.early-lead
        when: {discard-fault: early-lead}
        then: [lead-before-discard]
      - id: discard.alone-afterwards
        when: {discard-fault: alone-afterwards}
        then: [dealer-alone-too-late]

  discard-not-made:
    title: The dealer has not discarded
    rules:
      - id: discard.make-it-now
        when: {dealer-has-played: no}
        law: ["86", "90"]
        verdict: same
        say: "{Dealer} must discard now, before playing. There is no penalty for the delay."
        then: {decision: lead-already-made, without: offender-seat}
      - id: discard.neglected
        when: {dealer-has-played: yes}
        law: "90"
        say: "{Dealer} played without discarding, so the dealer's side is the offending side."
        then: [wrong-count-forfeit]

  lead-before-discard:
    title: A lead before the discard
    rules:
      - id: discard.eldest-hand-led
        when: {early-leader: eldest-hand}
        then: [eldest-hand-led-early]
      - id: discard.led-out-of-turn
        when: {early-leader: out-of-turn}
        law: "86"
        say: "{Dealer} completes the discard first."
        then: [lead-out-of-turn]
      - id: discard.dealer-plays-highest
        when: {early-leader: dealer-partner, early-lead-demand: highest}
        law: "89"
        verdict: same
        say: "{Dealer} discards, and then must play the highest card held in the suit led."
        penalty: [{kind: play-restriction, who: dealer, restriction: highest}]
        then: [highest-or-lowest-duty]
      - id: discard.dealer-plays-lowest
        when: {early-leader: dealer-partner, early-lead-demand: lowest}
        law: "89"
        verdict: same
        say: "{Dealer} discards, and then must play the lowest card held in the suit led."
        penalty: [{kind: play-restriction, who: dealer, restriction: lowest}]
        then: [highest-or-lowest-duty]
      - id: discard.dealer-must-win
        when: {early-leader: dealer-partner, early-lead-demand: win}
        law: "89"
        verdict: same
        say: "{Dealer} discards, and then must win this trick if able."
        penalty: [{kind: play-restriction, who: dealer, restriction: win}]
        then: [win-or-lose-duty]
      - id: discard.dealer-must-lose
        when: {early-leader: dealer-partner, early-lead-demand: lose}
        law: "89"
        verdict: same
        say: "{Dealer} discards, and then must lose this trick if able."
        penalty: [{kind: play-restriction, who: dealer, restriction: lose}]
        then: [win-or-lose-duty]

passages:
  eldest-hand-led-early:
    id: discard.lead-stands
    law: "87"
    verdict: same
    say: The lead stands. {Dealer} may change the discard after seeing it.
    penalty: [{kind: lead-stands}]
    also:
      - {law: "90", say: The discard must be finished before the dealer plays.}

  # This call may be about another player, so the seat is asked afresh.
  lead-already-made:
    follow-ups:
      - when: Someone has already led
        say: Leave the lead on the table.
        law: ["87", "89"]
        irregularity: lead-before-discard
