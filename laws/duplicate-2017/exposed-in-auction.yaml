provisions:
  "24":
    title: Card exposed or led in the auction
    text: >-
      This law applies when the director finds that, in the auction and by the player's own mistake, a card was where
      partner could have seen its face. Each such card shall lie face up on the table until the auction is over.
      The other side may use what it shows, and the offending side may not (Law 16C).
    readings:
      - authority: WBF Commentary
        text: >-
          This law runs from the first call to the last pass. A card seen earlier comes under Law 16D1. One shown by
          accident after the last pass comes under Law 48 for the declaring side, and Law 49 for a defender.
    mistake: Forgetting that partner must pass once after an honour, a lead, or two or more cards.
  24A: One card lower than a ten, if it was not led, needs nothing more during the auction. Law 24E may apply later.
  24B: >-
    After one honour, or after any card that was led too soon, the offender's partner must pass at the next turn.
    Law 72C may apply if that pass damages the other side.
  24C: >-
    After two or more cards, the offender's partner must pass at the next turn. Law 72C may apply if that pass damages
    the other side.
  24D: An offender who ends up as declarer or dummy puts the cards back in the hand.
  24E: If the offender ends up defending, each of the cards is a penalty card, under Laws 50 and 51.

facts:
  auction-exposure-cause:
    ask: How did the card come to be exposed?
    law: "24"
    choices:
      accident: {label: Its owner dropped or showed it by accident, means: The card's owner exposed it by accident}
      led: {label: "Its owner led it, before the auction was over", means: The card was led before the auction was over}
      shown: {label: "Its owner showed it on purpose, without leading it", means: The card was shown on purpose}
      told-to-lead: {label: An opponent wrongly said that it was time to lead, means: An opponent wrongly told the player to lead}
      not-own-error: {label: "Someone else caused it, or it was face up in the board", means: The exposure was not the player's own error}
      named: {label: "It was only mentioned, not shown", means: The card was mentioned but not shown}
  auction-exposure-outcome:
    ask: How did the auction end for {offender}?
    law: [24D, 24E]
    choices:
      declaring: {label: "{Offender} is declarer or dummy"}
      partner-leads: {label: "{Offender} defends, and {partner} is on lead"}
      offender-leads: {label: "{Offender} defends, and is on lead"}
      lead-just-made: {label: "{Offender} defends and still has the card, and only the opening lead has been faced"}
      lead-made: {label: "{Offender} defends and still has the card, and play has gone further"}
      card-played: {label: "{Offender} defended, and has already played whatever was exposed"}
      passed-out: {label: The board was passed out}

decisions:
  card-exposed-in-auction:
    title: A card is exposed between the first call and the last pass
    ask: [auction-exposure-cause, exposed-cards]
    asking:
      exposed-cards: What was exposed? Count each card whose face {partner} could have seen, with any that {offender} exposed earlier in this auction.
    rules:
      - id: auction-card.told-to-lead
        when: {auction-exposure-cause: told-to-lead}
        law: 47E1
        authority: Our reading of Laws 24 and 47E1
        say: An opponent told {offender} to lead, so the card goes back with no penalty. The auction goes on.
        penalty: [{kind: pick-up-card, whose: offender}]
        then: [misled-side-information]
      - id: auction-card.not-own-error
        when: {auction-exposure-cause: not-own-error}
        law: ["24", 16D1, 16D3]
        say: >-
          This was not {offender}'s mistake. The card goes back into the hand. It makes nobody pass, but anyone who
          already had to pass still must.
        penalty: [{kind: pick-up-card, whose: offender}]
        follow-ups:
          - when: If another player saw the card
            say: Wait. I must decide now whether the board can still be played.
            law: 16D3
            irregularity: extraneous-information
      - id: auction-card.named
        when: {auction-exposure-cause: named}
        law: ["24", 16B1]
        say: >-
          No card was shown, so none goes on the table. {Partner} must not use the remark. It makes nobody pass, but
          anyone who already had to pass still must.
        follow-ups:
          - when: "If {partner} may have used the remark"
            say: Call me back when play ends.
            law: 16B1
            irregularity: unauthorized-information
      - id: auction-card.unseen
        when: {auction-exposure-cause: [accident, led, shown], exposed-cards: none}
        law: "24"
        say: "{Partner} could not have seen the card's face. It goes back into the hand, and the auction goes on."
      - id: auction-card.small
        when: {auction-exposure-cause: [accident, shown], exposed-cards: small}
        law: 24A
        say: It is one small card and it was not led, so it makes nobody pass. Anyone who already had to pass still must.
        then: [auction-card-on-table]
      - id: auction-card.honour-or-led
        when:
          - {auction-exposure-cause: [accident, shown], exposed-cards: honour}
          - {auction-exposure-cause: led, exposed-cards: [small, honour]}
        law: 24B
        say: "{Partner} must pass at the next turn, and is then free to call again, unless already barred."
        penalty: [{kind: must-pass, who: partner, duration: once}]
        follow-ups:
          - when: If the forced pass may have damaged {non-offenders}
            say: Call me back after play. I may adjust the score.
            law: [24B, 72C]
            irregularity: could-have-known
          - when: If {partner} bids, doubles or redoubles at that turn
            say: Call me at once, before the next player calls.
            law: "37"
            irregularity: inadmissible-call
            facts: {inadmissible-call: must-pass}
            naming: {offender: partner, partner: offender, lho: rho, rho: lho}
        then: [auction-card-on-table]
      - id: auction-card.several
        when: {auction-exposure-cause: [accident, led, shown], exposed-cards: several}
        law: 24C
        say: "{Partner} must pass at the next turn, and is then free to call again, unless already barred."
        penalty: [{kind: must-pass, who: partner, duration: once}]
        follow-ups:
          - when: If the forced pass may have damaged {non-offenders}
            say: Call me back after play. I may adjust the score.
            law: [24C, 72C]
            irregularity: could-have-known
          - when: If {partner} bids, doubles or redoubles at that turn
            say: Call me at once, before the next player calls.
            law: "37"
            irregularity: inadmissible-call
            facts: {inadmissible-call: must-pass}
            naming: {offender: partner, partner: offender, lho: rho, rho: lho}
        then: [auction-card-on-table]

  auction-card-on-table:
    title: The card stays down for the auction
    rules:
      - id: auction-card.on-table
        law: ["24", 16C]
        say: >-
          Whatever was exposed stays face up until the auction ends. {Partner} must not let it affect any call.
          The opponents may use it.
        also:
          - law: [24D, 24E]
            say: Call me before the opening lead. If {offender} defends, each card is a penalty card. If not, it is picked up.
        follow-ups:
          - when: If it may have affected a call by {partner}
            say: Call me back after play.
            law: 16C3
            irregularity: unauthorized-information
            facts: {information-source: withdrawn-action}
        then: [{decision: auction-card-after-auction, wait: after-auction}]

  auction-card-reported-late:
    title: A card exposed in the auction is reported after it
    ask: [auction-exposure-cause, exposed-cards]
    asking:
      exposed-cards: What was exposed? Count each card whose face {partner} could have seen, with any that {offender} exposed earlier in this auction.
    rules:
      - id: late-auction-card.not-own-error
        when: {auction-exposure-cause: [told-to-lead, not-own-error]}
        law: ["24", 16D3]
        say: This was not {offender}'s mistake, so it brings no penalty card.
        follow-ups:
          - when: If another player saw the card
            say: I must decide whether a fair result is still possible.
            law: 16D3
            irregularity: extraneous-information
      - {id: late-auction-card.named, when: {auction-exposure-cause: named}, then: [card-exposed-in-auction]}
      - id: late-auction-card.unseen
        when: {auction-exposure-cause: [accident, led, shown], exposed-cards: none}
        law: "24"
        say: "{Partner} could not have seen the card's face, so there is no penalty."
      - id: late-auction-card.seen
        when: {auction-exposure-cause: [accident, led, shown], exposed-cards: [small, honour, several]}
        law: ["24", 9B1(a)]
        authority: Our reading of Law 24
        say: You should have called me at once. The auction stands, and it is too late to make anyone pass.
        follow-ups:
          - when: If a side may have gained because I was called late
            say: Call me back after play.
            law: 11A
            irregularity: own-ruling
          - when: If what was exposed may have affected a call by {partner}
            say: Call me back after play.
            law: ["24", 16C3]
            irregularity: unauthorized-information
            facts: {information-source: withdrawn-action}
        then: [auction-card-after-auction]

  auction-card-after-auction:
    title: An exposed card when the auction ends
    ask: [auction-exposure-outcome, auction-exposure-cause, exposed-cards, late-call-forfeits]
    rules:
      - id: auction-card.declaring
        when: {auction-exposure-outcome: declaring}
        then: [auction-card-picked-up]
      - id: auction-card.passed-out
        when: {auction-exposure-outcome: passed-out}
        law: 22B
        say: The board is passed out. Every card goes back into the board.
      - id: auction-card.offender-leads
        when: {auction-exposure-outcome: offender-leads}
        law: 24E
        then: [{decision: defender-card-exposed, with: {exposed-by-accident: no}}]
      - id: auction-card.dropped-offender-leads
        when: {auction-exposure-outcome: offender-leads, auction-exposure-cause: accident}
        overrides: [auction-card.offender-leads]
        law: 24E
        then: [{decision: defender-card-exposed, with: {exposed-by-accident: yes}}]
      - id: auction-card.led-offender-leads
        when: {auction-exposure-outcome: offender-leads, auction-exposure-cause: led, exposed-cards: small}
        overrides: [auction-card.offender-leads]
        law: 24E
        then: [major-penalty-card]
      - id: auction-card.lead-just-made
        when: {auction-exposure-outcome: lead-just-made}
        law: [24E, 50D]
        do: If the card is a major penalty card, the lead might have to be changed. Rule on the card, then on the lead, before play goes on.
        follow-ups:
          - when: The card is major, and {partner} led before {declarer} was given the options
            say: Wait. I must rule on that lead.
            law: 50D2
            irregularity: lead-restriction
            facts: {restricted-lead: too-soon}
          - when: The card is major, and {offender} led a different one
            say: Wait. I must rule on that lead.
            law: "52"
            irregularity: penalty-card-not-played
        then: [auction-card-still-held]
      - id: auction-card.play-begun
        when: {auction-exposure-outcome: lead-made, late-call-forfeits: no}
        law: [24E, 11A]
        authority: Our reading of Laws 11A and 24E
        say: The cards played so far stand. This ruling is for any exposed card that {offender} still holds.
        then: [auction-card-still-held]
      - id: auction-card.right-lost
        when: {auction-exposure-outcome: lead-made, late-call-forfeits: yes}
        law: [11A, 24E]
        say: "{Non-offenders} played on without calling me, so they have lost the right to a penalty card. It goes back into the hand."
        penalty: [{kind: pick-up-card, whose: offender}]
        also:
          - {law: ["24", 16C2], say: "{Partner} must not use anything learnt from what was exposed."}
        then: [auction-card-review]
      - id: auction-card.already-played
        when: {auction-exposure-outcome: card-played}
        law: 24E
        authority: Our reading of Law 24E
        say: Whatever was exposed has been played, so it brings no penalty card now. The play stands.
        then: [auction-card-review]
      - id: auction-card.partner-leads
        when: {auction-exposure-outcome: partner-leads}
        law: 24E
        then: [{decision: defender-card-exposed-partner-leads, with: {exposed-by-accident: no}}]
      - id: auction-card.dropped-partner-leads
        when: {auction-exposure-outcome: partner-leads, auction-exposure-cause: accident}
        overrides: [auction-card.partner-leads]
        law: 24E
        then: [{decision: defender-card-exposed-partner-leads, with: {exposed-by-accident: yes}}]
      - id: auction-card.led-partner-leads
        when: {auction-exposure-outcome: partner-leads, auction-exposure-cause: led, exposed-cards: small}
        overrides: [auction-card.partner-leads]
        law: 24E
        then: [major-penalty-card-partner-leads]

  auction-card-review:
    title: A card from the auction that never became a penalty card
    rules:
      - id: auction-card.review
        law: ["24", 16C3]
        say: I will adjust the score if {partner} has used the sight of it and that does harm.
        follow-ups:
          - when: If it may have affected the defence
            say: Call me back after play.
            law: 16C3
            irregularity: unauthorized-information
            facts: {information-source: withdrawn-action}

  auction-card-still-held:
    title: A card from the auction once play has begun
    ask: [auction-exposure-cause, exposed-cards]
    rules:
      - id: auction-card.still-held
        then: [{decision: defender-card-exposed, with: {exposed-by-accident: no}}]
      - id: auction-card.dropped-still-held
        when: {auction-exposure-cause: accident}
        overrides: [auction-card.still-held]
        then: [{decision: defender-card-exposed, with: {exposed-by-accident: yes}}]
      - id: auction-card.led-still-held
        when: {auction-exposure-cause: led, exposed-cards: small}
        overrides: [auction-card.still-held]
        then: [major-penalty-card]

  auction-card-picked-up:
    title: The declaring side picks its cards up
    rules:
      - id: auction-card.picked-up
        law: 24D
        say: "{Offender} is on the declaring side, and picks up whatever was exposed. There is no penalty card."
        penalty: [{kind: pick-up-card, whose: offender}]
