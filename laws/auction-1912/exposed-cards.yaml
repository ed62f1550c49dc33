provisions:
  "65":
    title: Card exposed during the bidding
    text: >-
      When a player leads or exposes a card after the deal and before the final bid is settled, that player's partner
      may not bid or double again on the deal, and the card may be called. If the partner has the opening lead, declarer
      may forbid a lead of that card's suit.
    readings:
      - authority: Our reading of Laws 65 and 72
        text: Declarer's cards cannot be called, so the card is free of penalty if its owner's side plays the hand.
      - authority: Our reading of Laws 42 and 65
        text: The code does not say what happens if the barred player is a dealer who has yet to make the opening bid.
    mistake: Excusing a small card, or barring partner for one turn only. Any card bars partner for the whole deal.
  "66":
    title: Card exposed before the opening lead
    text: >-
      After the final bid and before any lead, a card exposed by either defender may be called. If it belongs to the
      leader's partner, declarer may also forbid a lead of its suit.
  "67":
    title: A defender's exposed cards may be called
    text: Any card that a defender exposes after the opening lead must be left face up on the table, and may be called.
    mistake: >-
      Making the card be played at the first chance, or restricting partner's lead. Declarer only gains the right to
      call it.
  "68": {title: Which cards are exposed, text: The following count as exposed cards.}
  68(1): Two or more cards played together.
  68(2): A card dropped face up on the table, even if it is picked up too fast for anyone to name it.
  68(3): A card held so that partner sees any part of its face.
  68(4): A card that a defender mentions as being in either defender's hand.
  "69":
    title: Which cards are not exposed
    text: >-
      A card is not exposed if it falls on the floor or anywhere else below the table, or if it is held so that an
      opponent sees it but partner does not.
  "70":
    title: Two cards played at once
    text: >-
      When a defender plays two or more cards together, declarer chooses which one goes to the trick. The rest are
      exposed.

irregularities:
  exposed-card:
    title: Exposed card
    summary: A card was dropped, shown or named, or two were played at once
    aliases: [dropped-card, simultaneous-plays]
    law: ["65", "66", "67", "68", "69", "70", "72"]
    who: Whose card was it?
    decision: exposed-card
    see-also: [lead-out-of-turn, claim, penalty-card]

facts:
  exposure-time:
    ask: When was the card shown or named?
    law: [37(c), "65", "66", "67"]
    choices:
      play: {label: With or after the opening lead, means: The card was shown during the play}
      bidding: {label: "After the deal, before the bidding ended", means: The card was shown during the bidding}
      before-lead: {label: "After the bidding, before any lead", means: The card was shown just before the opening lead}
      deal: {label: During the deal, means: The card was shown during the deal}
  exposure:
    ask: What happened to the card?
    law: ["68", "69"]
    help: >-
      A card dropped face up on the table counts even if nobody can name it. For a card held in the hand, the test is
      whether partner did see some of its face. In the ruling, the offender is the card's owner.
    choices:
      dropped: It was dropped or put face up on the table
      seen-by-partner: It was held so that partner saw part of its face
      named: Its owner said that it was in the hand
      named-by-partner: Its owner's partner said that it was in that hand
      two-played: It was led or played together with another card
      below-table: It fell on the floor or elsewhere below the table, whoever saw it
      seen-by-opponent: It was held so that partner did not see it, even if an opponent did
  exposer-role:
    ask: Now that the bidding is over, whose card is it?
    law: ["65", "66", "58"]
    help: The opening leader sits on declarer's left.
    complete: yes
    choices:
      leader: {label: The opening leader, means: "{Offender} has the opening lead"}
      leaders-partner: {label: The opening leader's partner, means: "{Partner} has the opening lead"}
      declaring-side: {label: Declarer or dummy, means: "{Offender} is declarer or dummy"}
  forbid-suit-option:
    ask: "{Declarer} has two options for the opening lead."
    by: declarer
    law: ["65", "66"]
    choices:
      forbid:
        label: Forbid the suit
        means: "{Declarer} forbids the suit of the exposed card"
        consequence: You may forbid {partner} to open with the suit of the exposed card. You may still call the card.
      allow:
        label: Allow any lead
        means: "{Declarer} allows any lead"
        consequence: You may let {partner} lead anything. You may still call the card.

decisions:
  exposed-card:
    title: Whether a card is exposed
    rules:
      - id: exposed.in-deal
        when: {exposure-time: deal}
        then: [card-exposed-in-deal]
      - id: exposed.not-exposed-before-play
        when: {exposure-time: [bidding, before-lead], exposure: [below-table, seen-by-opponent]}
        law: "69"
        authority: Our reading of Laws 65, 66 and 69
        verdict: same
        say: That is not an exposed card. It goes back into the hand, with no penalty.
        do: This exception is written for the play. We apply it before the opening lead too.
        penalty: [{kind: pick-up-card, whose: offender}]
        board: nothing
      - id: exposed.not-exposed
        when: {exposure-time: play, exposure: [below-table, seen-by-opponent]}
        law: "69"
        verdict: same
        say: That is not an exposed card. It goes back into the hand, with no penalty.
        penalty: [{kind: pick-up-card, whose: offender}]
        board: nothing
      - id: exposed.in-bidding
        when: {exposure-time: bidding, exposure: [dropped, seen-by-partner, two-played]}
        then: [card-exposed-in-bidding]
      - id: exposed.named-in-bidding
        when: {exposure-time: bidding, exposure: named}
        law: ["65", 68(4)]
        authority: Our reading of Laws 65 and 68
        do: The list of exposed cards is written for the play. We apply it to a card named in the bidding too.
        then: [card-exposed-in-bidding]
      - id: exposed.guessed-in-bidding
        when: {exposure-time: bidding, exposure: named-by-partner}
        law: [Etiquette 2, "65"]
        authority: Our reading of Laws 65 and 68
        verdict: same
        say: Please say nothing about anyone's cards during the bidding.
        do: >-
          The laws give no penalty for naming a card of partner's in the bidding. If the speaker had seen the card,
          rule on it as a card that partner saw.
      - id: exposed.before-lead
        when: {exposure-time: before-lead, exposure: [dropped, seen-by-partner]}
        then: [card-exposed-before-lead]
      - id: exposed.named-before-lead
        when: {exposure-time: before-lead, exposure: [named, named-by-partner]}
        law: ["66", 68(4)]
        authority: Our reading of Laws 66 and 68
        do: The list of exposed cards is written for the play. We apply it to a card named before the opening lead too.
        then: [card-exposed-before-lead]
      - id: exposed.in-play
        when:
          - {exposure-time: play, exposure: [dropped, seen-by-partner, named, named-by-partner, two-played]}
          - {exposure-time: before-lead, exposure: two-played}
        then: [card-exposed-in-play]

  card-exposed-before-lead:
    title: An exposed card and the opening lead
    ask: [exposer-role, forbid-suit-option, exposure-time]
    rules:
      - id: exposed.by-declaring-side
        when: {exposer-role: declaring-side}
        law: ["72", "66"]
        verdict: same
        say: The card belongs to declarer's side, so it cannot be called. It goes back into the hand.
        penalty: [{kind: pick-up-card, whose: offender}]
        board: nothing
      - id: exposed.by-declaring-side-from-bidding
        when: {exposure-time: bidding, exposer-role: declaring-side}
        overrides: [exposed.by-declaring-side]
        law: ["72", "65"]
        authority: Our reading of Laws 65 and 72
        verdict: same
        say: The card belongs to declarer's side, so it cannot be called. It goes back into the hand.
        do: One law lets any card shown in the bidding be called, and another exempts declarer's. We follow the second.
        penalty: [{kind: pick-up-card, whose: offender}]
        board: nothing
      - id: exposed.lead-free
        when: [{exposer-role: leader}, {exposer-role: leaders-partner, forbid-suit-option: allow}]
        law: "66"
        verdict: same
        say: The card may be called, but the opening lead may be in any suit.
        penalty: [{kind: callable-card, whose: offender}]
        then: [card-may-be-called]
      - id: exposed.lead-free-from-bidding
        when:
          - {exposure-time: bidding, exposer-role: leader}
          - {exposure-time: bidding, exposer-role: leaders-partner, forbid-suit-option: allow}
        overrides: [exposed.lead-free]
        law: "65"
        verdict: same
        say: The card may be called, but the opening lead may be in any suit.
        penalty: [{kind: callable-card, whose: offender}]
        then: [card-may-be-called]
      - id: exposed.suit-forbidden
        when: {exposer-role: leaders-partner, forbid-suit-option: forbid}
        law: "66"
        verdict: "{Partner} must not open with the exposed card's suit, and the card may be called."
        say: "{Partner} must not make the opening lead in the suit of the exposed card. The card may also be called."
        penalty:
          - {kind: lead-restriction, who: partner, restriction: forbid, duration: once}
          - {kind: callable-card, whose: offender}
        then:
          - {decision: demand-must-be-obeyed, naming: {offender: partner, partner: offender}}
          - card-may-be-called
      - id: exposed.suit-forbidden-from-bidding
        when: {exposure-time: bidding, exposer-role: leaders-partner, forbid-suit-option: forbid}
        overrides: [exposed.suit-forbidden]
        law: "65"
        verdict: "{Partner} must not open with the exposed card's suit, and the card may be called."
        say: "{Partner} must not make the opening lead in the suit of the exposed card. The card may also be called."
        penalty:
          - {kind: lead-restriction, who: partner, restriction: forbid, duration: once}
          - {kind: callable-card, whose: offender}
        then:
          - {decision: demand-must-be-obeyed, naming: {offender: partner, partner: offender}}
          - card-may-be-called

  card-exposed-in-play:
    title: A card exposed during the play
    match: first
    rules:
      - id: exposed.two-from-declarer
        when: {offender: declarer, exposure: two-played}
        law: "72"
        verdict: same
        say: There is no penalty, because declarer's cards cannot be called. One is played, and any other goes back.
        do: The laws do not say who chooses between them.
        penalty: [{kind: pick-up-card, whose: offender}]
        board: nothing
      - id: exposed.two-from-dummy
        when: {offender: dummy, exposure: two-played}
        law: "64"
        verdict: same
        say: "{Declarer} chooses which of dummy's cards is played. Any other goes back, with no penalty."
        penalty: [{kind: pick-up-card, whose: offender}]
        board: nothing
      - id: exposed.by-declarer
        when: {offender: [declarer, dummy]}
        law: "72"
        verdict: same
        say: There is no penalty, because the cards of declarer's side cannot be called. An unplayed card goes back.
        penalty: [{kind: pick-up-card, whose: offender}]
        board: nothing
      - id: exposed.dummy-spoke
        when:
          offender: defender
          dummy-drew-attention: yes
          exposure: [dropped, seen-by-partner, named, named-by-partner, below-table, seen-by-opponent]
        then: [dummy-forfeits-penalty, card-picked-up]
      - id: exposed.dropped
        when: {offender: defender, exposure: dropped}
        law: 68(2)
        verdict: "{Offender}'s card is exposed, and {declarer} may call for it."
        say: The card was face up on the table, so it is exposed, however quickly it was picked up.
        penalty: [{kind: callable-card, whose: offender}]
        then: [card-may-be-called]
      # A card that nobody but an opponent saw never reaches this decision.
      - id: exposed.seen
        when: {offender: defender, exposure: [seen-by-partner, seen-by-opponent, below-table]}
        law: 68(3)
        verdict: "{Offender}'s card is exposed, and {declarer} may call for it."
        say: "{Partner} saw part of the card's face, so it is exposed."
        penalty: [{kind: callable-card, whose: offender}]
        then: [card-may-be-called]
      - id: exposed.named
        when: {offender: defender, exposure: [named, named-by-partner]}
        law: 68(4)
        verdict: "{Offender}'s card is exposed, and {declarer} may call for it."
        say: A defender said that the card was held, so it is exposed.
        penalty: [{kind: callable-card, whose: offender}]
        then: [card-may-be-called]
      - id: exposed.two-played
        when: {offender: defender, exposure: two-played}
        law: ["70", 68(1), "74"]
        verdict: same
        say: >-
          {Declarer} chooses which of the cards is played to this trick, but cannot force a revoke. Any other is
          exposed.
        penalty: [{kind: callable-card, whose: offender}]
        also:
          - {law: 60(b), do: "Declarer keeps this penalty even if dummy pointed out the extra card."}
        follow-ups:
          - when: It was not {offender}'s turn
            say: Tell me before anyone plays again.
            law: ["76", "80"]
            irregularity: premature-play
            keep: [offender]
        then: [card-may-be-called]

passages:
  card-exposed-in-bidding:
    id: exposed.partner-barred
    law: "65"
    so-far: same
    say: "{Partner} may not bid or double again on this deal."
    penalty: [{kind: must-pass, who: partner, duration: throughout}]
    also:
      - law: "65"
        say: If {offenders} defend, the card may be called, and {partner} may be forbidden to open with its suit.
    then: [{decision: card-exposed-before-lead, given: {exposure-time: bidding}, wait: after-auction}]
