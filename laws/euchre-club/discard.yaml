cite-as: Rule

provisions:
  "4": {title: The dealer's discard}
  4A:
    text: >-
      The dealer discards before taking the up-card, and cannot change the discard after letting go of it. A proper lead
      made before then stands, and the dealer may still change the discard.
    readings:
      - {authority: Michigan Classic Cards, text: The discard comes first.}
      - authority: Foster 1914, Laws 17 and 18
        text: He says when the discard is final, and what an early lead does.
  4B:
    text: Usually the dealer may not discard the up-card itself. A club may allow it.
    readings:
      - authority: Foster 1914, Law 17; World of Card Games (worldofcardgames.com)
        text: >-
          The discard comes from the dealer's own five. Some players dispute this, but we saw no sheet that allows it.
      - authority: Our own rule
        text: No source gives a remedy. Ours is to discard again or to treat it as a breach under Rule 11A.
  4C:
    text: >-
      A dealer who has not discarded may do so until playing a card. After that, the hand usually goes on, and the
      dealer's side cannot score on it. A club may instead treat it as a misdeal.
    readings:
      - {authority: Michigan Classic Cards, text: It penalizes merely holding six cards. We did not see the amount.}
      - {authority: "Foster 1914, Law 17", text: The dealer's side scores nothing.}
      - authority: Euchre Universe
        text: A wrong count of cards dealt voids the hand. Applying that to the discard is our own setting.
  4D:
    text: >-
      If the discard turns face up by accident, it usually goes face down again, with no penalty. A club may instead
      have the same player deal again.
    readings:
      - authority: Ohio Euchre forum (2018)
        text: >-
          Players disagreed. One would redeal. We follow the other, who would play on because only the dealer is hurt.

irregularities:
  discard:
    title: The dealer's discard
    summary: The dealer did not discard, threw the up-card, or wants to change the discard
    aliases: [six-cards, lead-before-discard]
    law: "4"
    who: Who dealt?
    roles: {offender: the dealer, partner: the dealer's partner}
    decision: discard
    see-also: [wrong-number-of-cards]

facts:
  discard-fault:
    ask: What happened with the discard?
    law: "4"
    choices:
      not-made: {label: "{Dealer} has not discarded", means: The dealer has not discarded}
      change:
        label: "{Dealer} let go of it, and wants to change it before any lead"
        means: The dealer let go of the discard before any lead, and wants to change it
      early-lead:
        label: The lead came before {dealer} had let go of it
        means: The right player led before the dealer had let go of the discard
      trump-card: {label: "{Dealer} discarded the up-card", means: The dealer discarded the up-card}
      shown: {label: It turned face up by accident, means: The discard turned face up by accident}
  dealer-has-played:
    ask: Has {dealer} played a card?
    type: yes-no
    yes: "{Dealer} has played a card"
    no: "{Dealer} has not yet played a card"
    law: [4B, 4C]

decisions:
  discard:
    title: The dealer's discard
    rules:
      - id: discard.not-made
        when: {discard-fault: not-made}
        then: [discard-not-made]
      - id: discard.final
        when: {discard-fault: change}
        law: 4A
        authority: Foster 1914, Law 17
        verdict: same
        say: "{Dealer} has let go of the discard, so it cannot be changed."
      - id: discard.lead-stands
        when: {discard-fault: early-lead}
        law: 4A
        authority: Foster 1914, Law 18
        verdict: same
        say: The lead stands. {Dealer} may change the discard, and must finish it before playing.
        penalty: [{kind: lead-stands}]
      - id: discard.up-card
        when: {discard-fault: trump-card, discard-up-card: no, dealer-has-played: no}
        law: 4B
        authority: Our own remedy
        verdict: same
        say: The up-card may not be discarded. {Dealer} takes it and discards another card, with no penalty.
      - id: discard.up-card-after-play
        when: {discard-fault: trump-card, discard-up-card: no, dealer-has-played: yes}
        law: 4B
        authority: Our own remedy
        say: The up-card may not be discarded, but {dealer} has played, so the hand stands.
        then: [warning-or-points]
      - id: discard.up-card-allowed
        when: {discard-fault: trump-card, discard-up-card: yes}
        law: 4B
        verdict: same
        say: Our rules let the dealer discard the up-card. There is no penalty.
      - id: discard.shown-redealt
        when: {discard-fault: shown, shown-discard: redeal}
        law: 4D
        verdict: same
        say: The discard was seen, so {dealer} deals again. Nobody scores.
        penalty: [{kind: new-deal, dealer: same}]
      - id: discard.shown
        when: {discard-fault: shown, shown-discard: play-on}
        law: 4D
        authority: Our choice on a disputed point
        verdict: same
        say: Turn the discard face down and play on. There is no penalty.

  discard-not-made:
    title: The dealer has not discarded
    rules:
      - id: discard.make-it-now
        when: {dealer-has-played: no}
        law: 4C
        verdict: same
        say: "{Dealer} must discard now, before playing. There is no penalty."
      - id: discard.neglected
        when: {dealer-has-played: yes, no-discard: no-score}
        law: 4C
        authority: Foster 1914, Law 17
        verdict: same
        say: "{Dealer} played without discarding. Finish the hand, but the dealer's side cannot score on it."
        do: Have any spare card put face down on the kitty. The opponents score whatever they make.
        penalty: [{kind: limit-points, points: 0, side: offenders}]
      - id: discard.neglected-misdeal
        when: {dealer-has-played: yes, no-discard: misdeal}
        law: 4C
        say: "{Dealer} played without discarding, which counts as a misdeal."
        then: [{decision: misdeal-penalty, given: {deal-stage: play, dealer-interrupted: "no"}}]
