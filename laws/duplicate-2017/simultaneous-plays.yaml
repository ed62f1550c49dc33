provisions:
  "58": {title: Cards led or played at the same moment}
  58A:
    text: When a card appears at the same moment as another player's legal lead or play, the legal one counts as first.
    mistake: >-
      Treating two opening leads faced together as a lead out of turn. The correct defender's lead stands, and declarer
      cannot accept the other card.
  58B: {title: Several cards from one hand, text: These rules cover a player who leads or plays two or more cards at once.}
  58B1: If just one face can be seen, that card is played. The rest go back into the hand, and that is all (Law 47F).
  58B2:
    text: >-
      If two or more faces can be seen, the player says which card is played. Each of a defender's other exposed cards
      is a penalty card (Law 50).
    readings:
      - authority: WBF Commentary
        text: >-
          Ask which card was meant, away from the table if need be. With two small cards, the one meant is played and
          the other is a minor penalty card. If a third card was meant, both are major penalty cards and declarer picks
          the one to be led, but a director should seldom end up there.
      - authority: WBF Commentary
        text: >-
          With an honour and a small card, explain before the defender chooses. Playing the honour leaves a minor
          penalty card, and playing the small card leaves a major one.
  58B3: >-
    When the offender takes back a card that could be seen, an opponent who played after it may change cards at no cost.
    Law 16C applies.
  58B4: If nobody notices the extra card until each side has played to the following trick, Law 67 applies.

irregularities:
  simultaneous-plays:
    title: Two cards at once
    summary: One player played two cards together, or two players played at the same moment
    aliases: [simultaneous leads, two cards stuck together, both defenders led]
    law: "58"
    decision: simultaneous-plays
    see-also: [lead-out-of-turn, premature-play]

facts:
  simultaneous-cards-from:
    ask: Where did the cards come from?
    law: "58"
    choices:
      one-hand: One hand played two or more cards together
      two-hands: "Two hands played at the same moment, and one of them was in turn"
      neither-in-turn: "Two hands played at the same moment, and neither was in turn"
  cards-played-together:
    ask: Which faces could be seen?
    law: [58B1, 58B2]
    help: Ask the player to lay the cards exactly as they fell. An honour is an ace, king, queen, jack or ten.
    choices:
      one: {label: Only one card, means: Only one card's face could be seen}
      two-small: {label: "Two cards, both lower than a ten", means: Two cards lower than a ten could be seen}
      honour-and-small: {label: An honour and a card lower than a ten, means: An honour and a small card could be seen}
      two-honours: {label: Two honours, means: Two honours could be seen}
      three-or-more: {label: Three or more cards, means: Three or more cards could be seen}
  extra-card-found-late:
    ask: Had both sides played to the next trick before the extra card was noticed?
    type: yes-no
    screen: two-cards-exceptions
    yes: Both sides had played to the next trick before it was noticed
    no: It was noticed before both sides had played to the next trick
    law: 58B4
  extra-card-snatched-back:
    ask: Did the player put the extra card back before you were called?
    type: yes-no
    screen: two-cards-exceptions
    yes: The player put the extra card back before the director was called
    no: The player did not put the extra card back
    law: [9C, "49"]
  meant-neither-card:
    ask: Did the defender mean to play a different card altogether?
    type: yes-no
    screen: two-cards-exceptions
    yes: The defender meant to play a different card altogether
    no: The defender meant to play one of the cards
    law: 58B2
    help: Ask which card was meant, away from the table if need be. Nearly always it is one of those on the table.
    authority: WBF Commentary
  honour-or-small-card:
    ask: You choose which of your two cards to play, but it must be a legal play. The other stays face up as a penalty card.
    by: offender
    law: [58B2, 50B]
    help: If the defender already has a penalty card, say that either card left will be major.
    authority: WBF Commentary
    choices:
      honour:
        label: Play the honour
        means: The defender plays the honour
        law: [58B2, 50C]
        consequence: >-
          You may play the honour. The small card is then a minor penalty card, if it is your only one. You must play it
          before any other small card of its suit, but your partner's leads are not restricted.
      small:
        label: Play the small card
        means: The defender plays the small card
        law: [58B2, 50D]
        consequence: >-
          You may play the small card. The honour is then a major penalty card. You must play it at the first legal
          chance, and {declarer} may require or forbid its suit when your partner is on lead.

impossible:
  - when: {extra-card-found-late: yes, defective-trick-noticed: at-once}
    why: Both sides had played to the next trick before the extra card was noticed.

decisions:
  simultaneous-plays:
    title: Whose cards came together
    ask: [simultaneous-cards-from]
    rules:
      - {id: simultaneous.one-hand, when: {simultaneous-cards-from: one-hand}, then: [simultaneous-cards]}
      - {id: simultaneous.two-hands, when: {simultaneous-cards-from: two-hands}, then: [two-players-at-once]}
      - id: simultaneous.neither-in-turn
        when: {simultaneous-cards-from: neither-in-turn}
        then: [two-cards-out-of-turn]
        follow-ups:
          - {when: If they were played to a trick, say: I will rule on each card in turn., law: "57", irregularity: premature-play}

  two-cards-out-of-turn:
    title: Two cards appear at the same moment, and neither was in turn
    rules:
      - id: simultaneous.law-silent
        law: [58A, 12A1]
        say: Neither card was in turn. Leave both where they are while I deal with each.
        do: >-
          The law puts two cards in order only when one was legal, and is silent here. If you can find which came first,
          rule on that one first. If not, rule on each as its own irregularity, and adjust the score if a side is damaged.
        authority: Our reading of Law 58A
        follow-ups:
          - {when: If one lead did come first, say: I will start with that lead., law: "53", irregularity: lead-out-of-turn}
          # The other card is set aside, or the interview would come back here.
          - when: For each of two leads that came together
            say: I will rule on each lead in turn.
            law: "53"
            irregularity: lead-out-of-turn
            facts: {card-after-lead: no}

  two-players-at-once:
    title: A card appears at the same moment as a legal one
    rules:
      - id: simultaneous.legal-card-first
        law: 58A
        say: The card that was in turn counts as first, and it stands if it is legal. The other counts as coming just after it.
        then: [later-of-two-cards]

  later-of-two-cards:
    title: What becomes of the card that counts as later
    ask: [offender, rightful-player]
    asking: {offender: "Whose was the card that was out of turn?"}
    rules:
      - id: simultaneous.next-in-turn
        when: {rightful-player: rho}
        then: [simultaneous-card-in-turn]
      - id: simultaneous.declarer-early
        when: {offender: [declarer, dummy], rightful-player: [partner, lho]}
        then: [declarers-early-card]
      - id: simultaneous.with-partner
        when: {offender: defender, rightful-player: partner}
        law: [58A, 57D]
        do: >-
          Treat this as an early play to partner's trick. Declarer cannot accept it as the lead, even if dummy is down.
          Calling it a major penalty card instead would put the same card on this trick.
        authority: Our reading of Laws 57D and 58A
        then: [card-at-opponents-turn]
      - id: simultaneous.before-partner
        when: {offender: defender, rightful-player: lho}
        law: [58A, 57A]
        say: "{Offender} should have played last, so has played ahead of {partner}."
        then: [played-before-partner]

  simultaneous-card-in-turn:
    title: The later card came from the next hand to play
    ask: [early-card-legal, offender]
    rules:
      - id: simultaneous.in-turn-legal
        when: {early-card-legal: yes}
        law: [58A, 44B]
        say: That hand was next to play anyway, so both cards stay. There is no penalty.
        do: If a defender should have played a penalty card instead, declarer may still insist on it.
        penalty: [{kind: card-played, whose: offender}]
      - id: simultaneous.in-turn-defender-revokes
        when: {early-card-legal: no, offender: defender}
        law: [62A, 62B1, 44C]
        say: That card does not follow suit, so {offender} must play one that does.
        then: [major-penalty-card]
      - id: simultaneous.in-turn-declarer-revokes
        when: {early-card-legal: no, offender: [declarer, dummy]}
        law: [62A, 62B2, 44C]
        say: That card does not follow suit. It goes back with no penalty, and {declarer} plays one that does.
        penalty: [{kind: pick-up-card, whose: offender}]

  simultaneous-cards:
    title: Two or more cards played together from one hand
    ask: [cards-played-together, offender, extra-card-found-late, extra-card-snatched-back, meant-neither-card]
    asking: {offender: "Whose cards were they?"}
    rules:
      - id: two-cards.found-late
        when: {extra-card-found-late: yes}
        overrides: [two-cards.one-seen, two-cards.declarer, two-cards.meant-neither]
        law: 58B4
        do: Both sides have played on, so this is now a defective trick.
        then: [{decision: defective-trick-ruling, with: {trick-defect: extra-card}}]
      - id: two-cards.one-seen
        when: {cards-played-together: one}
        overrides: [two-cards.declarer, two-cards.meant-neither]
        then: [card-played-of-several]
      - id: two-cards.declarer
        when: {offender: [declarer, dummy]}
        law: [58B2, 48A]
        say: "{Declarer} says which card is played, and it must be legal. The rest go back, with no penalty."
        penalty: [{kind: pick-up-card, whose: offender}]
        then: [opponent-may-change-card]
      - id: two-cards.meant-neither
        when: {offender: defender, meant-neither-card: yes}
        overrides: [two-cards.snatched-back]
        law: [50B, 51A, 58B2]
        say: None of these was the card meant, so all are penalty cards. {Declarer} picks which is played now, from those that are legal.
        authority: WBF Commentary
        then: [several-new-penalty-cards, opponent-may-change-card]
      - id: two-cards.snatched-back
        when: {offender: defender, extra-card-snatched-back: yes}
        overrides: [two-cards.defender]
        law: ["49", 9C, 11A]
        say: Putting a card back does not undo its being seen. It must come out again.
        do: A late call does not by itself lose declarer's rights. Rule them lost only if the delay makes this unfair.
        then: [card-played-of-several, opponent-may-change-card]
      - id: two-cards.defender
        when: {offender: defender}
        then: [card-played-of-several, opponent-may-change-card]

  card-played-of-several:
    title: Which of the cards is played
    ask: [cards-played-together, honour-or-small-card]
    rules:
      - id: two-cards.visible-card-played
        when: {cards-played-together: one}
        law: [58B1, 47F2]
        say: The card that could be seen is played, even if another was meant. The rest go back unseen, with no penalty.
        do: If that card fails to follow suit, or to obey a penalty card or restriction, rule on that next.
        penalty: [{kind: card-played, whose: offender}, {kind: pick-up-card, whose: offender}]
      - id: two-cards.two-small
        when: {cards-played-together: two-small}
        law: 58B2
        say: "{Offender} names the card that was meant, and it is played if it is legal. The other becomes a penalty card."
        authority: WBF Commentary
        then: [minor-penalty-card]
      - id: two-cards.honour-played
        when: {cards-played-together: honour-and-small, honour-or-small-card: honour}
        law: 58B2
        say: The honour is played. The small card becomes a penalty card.
        then: [minor-penalty-card]
      - id: two-cards.small-played
        when: {cards-played-together: honour-and-small, honour-or-small-card: small}
        law: 58B2
        say: The small card is played. The honour becomes a penalty card.
        then: [further-major-penalty-card]
      - id: two-cards.two-honours
        when: {cards-played-together: two-honours}
        law: 58B2
        say: "{Offender} says which card is played, and it must be legal. The other becomes a penalty card."
        then: [further-major-penalty-card]
      - id: two-cards.three-or-more
        when: {cards-played-together: three-or-more}
        law: 58B2
        say: "{Offender} says which card is played, and it must be legal. The others become penalty cards."
        then: [several-new-penalty-cards]

  opponent-may-change-card:
    title: An opponent who played after the cards appeared
    rules:
      - id: two-cards.opponent-may-change
        law: [58B3, 16C2]
        say: >-
          An opponent who has already played to this trick after those cards may change that card, with no penalty.
          {Offenders} must not use anything learnt from it.
