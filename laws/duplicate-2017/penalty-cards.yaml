# How a card becomes a penalty card. What follows is in lead-restrictions.yaml and penalty-card-play.yaml.

provisions:
  "49":
    title: A defender's card is exposed
    text: >-
      A defender's card becomes a penalty card (Law 50) if it is anywhere that partner might see its face, or if the
      defender says that it is in the hand. This does not apply to normal play, or where a law has the card shown or
      taken back, as Law 47E does. A remark about the unfinished trick comes under Law 68. A concession that partner
      objects to comes under Law 68B2.
    readings:
      - authority: WBF minute, 2017
        text: This law, not Law 24, covers a defender's card shown by accident between the last pass and the opening lead.
    mistake: >-
      Ruling that a dropped card has been played, as some club guides say. It is a penalty card, and a minor one need
      not be played at the first chance.
  "50":
    title: Penalty cards
    text: >-
      A card that a defender shows too soon is a penalty card (Law 49), unless the director rules that it is not.
      Law 72C may apply as well. For a card led too soon, see Law 57.
    readings:
      - authority: WBF minute, 2010
        text: The director may rule that there is no penalty card when a spectator bumps the table or a player.
      - authority: WBF minute, 1998
        text: Law 72C can be used when a penalty card turns out to help the defenders.
  50A: The card must lie face up in front of its owner until the rectification has been chosen.
  50B:
    text: >-
      One card lower than a ten, shown by accident, is a minor penalty card. Dropping it, or playing it along with
      another card, are such accidents. An honour is always a major penalty card. So is any card that was played on
      purpose, such as a lead out of turn or a revoke that is corrected. If a defender has more than one penalty card,
      they are all major.
    mistake: >-
      Calling every small card minor. It is major if it was played on purpose, or if its owner has another penalty
      card. The ten is an honour.
  50C:
    text: >-
      The owner of a minor penalty card may not play another card lower than a ten in its suit before playing it, but
      may play an honour. Partner's leads are not restricted. Law 50E covers what partner may know.
    mistake: Making the owner play a minor penalty card at the first chance, or giving declarer a choice of leads.
  50D: A major penalty card can restrict its owner at every turn to play, and its owner's partner at every turn to lead.

facts:
  exposed-cards:
    ask: What was exposed? Count each card that {partner} could have seen, or that was named.
    scoped: yes
    law: ["49", 50B]
    help: >-
      Have the player show you how the card was held or where it fell, using a spare card. The test is whether partner
      could have seen the face, even for an instant. It does not matter whether partner did see it.
    choices:
      none: {label: "Nothing: {partner} could not have seen a face", means: "{Partner} could not have seen the card's face"}
      small: {label: "One card, from two to nine", means: One card lower than a ten was exposed}
      honour: {label: "One honour: ace, king, queen, jack or ten", means: One honour was exposed}
      several: {label: Two or more cards, means: Two or more cards were exposed}
  exposed-by-accident:
    ask: Was the card exposed by accident?
    type: yes-no
    scoped: yes
    yes: The card was exposed by accident
    no: The card was exposed on purpose
    law: 50B
    help: >-
      A card that fell, came out stuck to another, or was named without meaning to speak is an accident. A card that
      the player meant to play, show or name is not, even if doing so was a blunder.
  other-penalty-cards:
    suggested-by: penalty-card
    ask: Is any other penalty card still on the table?
    scoped: yes
    law: [50B, 50D]
    help: Leave out the card that you are ruling on now, and any that is being played or picked up.
    choices:
      none: {label: "No", means: No other penalty card is on the table}
      own-minor: {label: "{Offender} already has a minor penalty card"}
      own-major: {label: "{Offender} already has at least one major penalty card"}
      partner: {label: "Only {partner} has one", means: "{Partner} has a penalty card too"}
      both: {label: Each defender already has one, means: Each defender already has a penalty card}

decisions:
  defender-card-exposed:
    title: A defender's card is exposed without being played
    ask: [exposed-cards, exposed-by-accident]
    rules:
      - id: defender-exposure.unseen
        when: {exposed-cards: none}
        law: "49"
        say: "{Partner} could not have seen the card, so it is not a penalty card. It stays in the hand. Play on."
      - id: defender-exposure.small
        when: {exposed-cards: small, exposed-by-accident: yes}
        law: ["49", 50B]
        then: [minor-penalty-card]
      - id: defender-exposure.small-on-purpose
        when: {exposed-cards: small, exposed-by-accident: no}
        law: ["49", 50B]
        then: [small-card-shown-on-purpose, major-penalty-card]
      - id: defender-exposure.honour
        when: {exposed-cards: honour}
        law: ["49", 50B]
        then: [major-penalty-card]
      - id: defender-exposure.several
        when: {exposed-cards: several}
        law: ["49", 50B]
        then: [several-new-penalty-cards]

  defender-card-exposed-partner-leads:
    title: A defender's card is exposed while partner is on lead
    ask: [exposed-cards, exposed-by-accident]
    rules:
      - id: exposure-partner-leads.not-major
        when: [{exposed-cards: none}, {exposed-cards: small, exposed-by-accident: yes}]
        then: [defender-card-exposed]
      - id: exposure-partner-leads.major
        when: {exposed-cards: honour}
        law: ["49", 50B]
        then: [major-penalty-card-partner-leads]
      - id: exposure-partner-leads.small-on-purpose
        when: {exposed-cards: small, exposed-by-accident: no}
        law: ["49", 50B]
        then: [small-card-shown-on-purpose, major-penalty-card-partner-leads]
      - id: exposure-partner-leads.several
        when: {exposed-cards: several}
        law: ["49", 50B]
        then: [new-major-penalty-cards, several-cards-lead-options]

  small-card-shown-on-purpose:
    title: A small card shown or named on purpose
    rules:
      - id: major-card.shown-on-purpose
        law: 50B
        authority: Our reading of Law 50B
        do: The law does not grade a small card shown or named on purpose, but not played. Only an accident makes a card minor, so treat it as major.

  # For one small card shown by accident. It is major after all if its owner has another.
  minor-penalty-card:
    title: A small card exposed by accident
    ask: [other-penalty-cards]
    rules:
      - id: minor-card.alone
        when: {other-penalty-cards: none}
        then: [new-minor-penalty-card, minor-penalty-card-duties, penalty-card-comeback]
      - id: minor-card.partner-has-one
        when: {other-penalty-cards: partner}
        then:
          - new-minor-penalty-card
          - minor-penalty-card-duties
          - {decision: both-defenders-duties, as: later}
          - penalty-card-comeback
      - id: minor-card.not-alone
        when: {other-penalty-cards: [own-minor, own-major, both]}
        law: 50B
        then: [major-penalty-card]

  new-minor-penalty-card:
    title: The card is a minor penalty card
    rules:
      - id: minor-card.new
        law: [50B, 50A]
        say: The card is a minor penalty card. It stays face up in front of {offender} until it is played.
        penalty: [{kind: penalty-card, grade: minor, whose: offender, card: new}]

  minor-penalty-card-duties:
    title: What a minor penalty card requires
    rules:
      - id: minor-card.duties
        law: 50C
        say: >-
          {Offender} must play it before any other card lower than a ten in the same suit. An honour may be played
          instead, and other suits are not affected.
        also:
          - {law: 50C, say: "It does not restrict what {partner} leads."}
        follow-ups:
          - when: "If {offender} plays another small card of that suit first"
            say: Call me at once.
            law: 52A
            irregularity: penalty-card-not-played
            facts: {penalty-cards: one-minor, played-instead-of-minor: small}

  # When partner is on lead at this moment, call major-penalty-card-partner-leads instead.
  major-penalty-card:
    title: A defender's card becomes a major penalty card
    ask: [other-penalty-cards]
    rules:
      - id: major-card.alone
        when: {other-penalty-cards: none}
        then: [new-major-penalty-card, major-penalty-card-duties]
      - id: major-card.partner-has-one
        when: {other-penalty-cards: partner}
        then:
          - new-major-penalty-card
          - major-card-play-duty
          - {decision: both-defenders-duties, as: later}
          - penalty-card-comeback
      - id: major-card.not-alone
        when: {other-penalty-cards: [own-minor, own-major, both]}
        then: [new-major-penalty-card, earlier-penalty-cards, several-penalty-cards-duties]

  # For a card that may not be the one whose suit was given. The `as` keeps that suit out of the follow-ups.
  further-major-penalty-card:
    title: Another card becomes a major penalty card
    ask: [other-penalty-cards]
    rules:
      - id: further-card.alone
        when: {other-penalty-cards: none}
        then: [new-major-penalty-card, {decision: major-penalty-card-duties, as: later}]
      - id: further-card.partner-has-one
        when: {other-penalty-cards: partner}
        then:
          - new-major-penalty-card
          - {decision: major-card-play-duty, as: later}
          - {decision: both-defenders-duties, as: later}
          - penalty-card-comeback
      - id: further-card.not-alone
        when: {other-penalty-cards: [own-minor, own-major, both]}
        then: [major-penalty-card]

  major-penalty-card-partner-leads:
    title: A defender's card becomes a major penalty card while partner is on lead
    ask: [other-penalty-cards]
    rules:
      - id: major-card-lead.alone
        when: {other-penalty-cards: none}
        law: 50D2
        then: [new-major-penalty-card, lead-option]
      - id: major-card-lead.partner-has-one
        when: {other-penalty-cards: partner}
        law: 50D2
        then: [new-major-penalty-card, {decision: lead-options, with: {penalty-cards: one-major}}]
      - id: major-card-lead.not-alone
        when: {other-penalty-cards: [own-minor, own-major]}
        law: 50D2
        then:
          - new-major-penalty-card
          - earlier-penalty-cards
          - {decision: several-cards-lead-options, with: {leader-penalty-card: none}}
      - id: major-card-lead.both
        when: {other-penalty-cards: both}
        law: 50D2
        then: [new-major-penalty-card, earlier-penalty-cards, several-cards-lead-options]

  new-major-penalty-card:
    title: The card is a major penalty card
    rules:
      - id: major-card.new
        law: [50B, 50A]
        say: The card is a major penalty card. It stays face up in front of {offender}.
        penalty: [{kind: penalty-card, grade: major, whose: offender, card: new}]

  several-new-penalty-cards:
    title: Two or more cards become penalty cards together
    rules:
      - id: major-card.several-new
        then: [new-major-penalty-cards, earlier-penalty-cards, several-penalty-cards-duties]

  new-major-penalty-cards:
    title: The cards are major penalty cards
    rules:
      - id: major-card.all-new
        law: [50B, 50A]
        say: All the exposed cards are major penalty cards, however small. They go face up in front of {offender}.
        penalty: [{kind: penalty-card, grade: major, whose: offender, card: new}]

  earlier-penalty-cards:
    title: Penalty cards that were already on the table
    ask: [other-penalty-cards]
    rules:
      - id: earlier-cards.none
        when: {other-penalty-cards: [none, partner]}
        law: 50B
        do: Each of these cards stays major until it is played or picked up.
        authority: Our reading of Law 50B
      - id: earlier-cards.minor
        when: {other-penalty-cards: own-minor}
        law: 50B
        say: With more than one penalty card, all are major. The earlier minor card is now major too.
        penalty: [{kind: penalty-card, grade: major, whose: offender, card: existing}]
      - id: earlier-cards.major
        when: {other-penalty-cards: own-major}
        law: 50B
        say: "{Offender} now has more than one penalty card, and all of them are major."
      - id: earlier-cards.both
        when: {other-penalty-cards: both}
        law: 50B
        say: "{Offender} now has more than one penalty card, so all are major, even one that was minor."
        penalty: [{kind: penalty-card, grade: major, whose: offender, card: existing}]

  major-penalty-card-duties:
    title: What one major penalty card requires
    rules:
      - id: major-card.duties
        then: [major-card-play-duty, major-card-lead-duty, penalty-card-comeback]

  major-card-play-duty:
    title: The owner must play a major penalty card
    rules:
      - id: major-card.play-duty
        law: [50D1(a), 50D1(b)]
        say: >-
          {Offender} must play it at the first legal chance: leading, following, discarding or trumping. But following
          suit, or obeying a lead or play restriction, comes first.
        follow-ups:
          - when: "If {offender} fails to play it"
            say: Call me at once.
            law: 52A
            irregularity: penalty-card-not-played
            facts: {penalty-cards: one-major}

  major-card-lead-duty:
    title: Partner must wait before leading
    rules:
      - id: major-card.lead-duty
        law: 50D2
        say: >-
          While it is down, {partner} must wait before every lead. {Declarer} may then require its suit, forbid it,
          or leave the card there.
        follow-ups:
          - when: "If {partner} is on lead, now or later, with only this card down"
            say: Call me before that lead.
            law: 50D2
            irregularity: lead-restriction
            facts: {penalty-cards: one-major, restricted-lead: not-made, leader-penalty-card: none}

  several-penalty-cards-duties:
    title: What two or more penalty cards require
    ask: [other-penalty-cards]
    rules:
      - id: several-cards.one-defender
        when: {other-penalty-cards: [none, own-minor, own-major]}
        then:
          - {decision: several-cards-play-duty, as: later}
          - {decision: several-cards-lead-duty, as: later}
          - penalty-card-comeback
      - id: several-cards.both-defenders
        when: {other-penalty-cards: [partner, both]}
        then:
          - {decision: several-cards-play-duty, as: later}
          - {decision: both-defenders-duties, as: later}
          - penalty-card-comeback

  several-cards-play-duty:
    title: The owner must play the penalty cards
    rules:
      - id: several-cards.play-duty
        law: [50D1(a), 51A, 50D1(b)]
        say: >-
          {Offender} must play each one at the first legal chance. Following suit, or obeying a lead or play restriction,
          comes first. When more than one can be played, {declarer} chooses which.
        follow-ups:
          - when: "If {offender} fails to play one"
            say: Call me at once.
            law: 52A
            irregularity: penalty-card-not-played

  several-cards-lead-duty:
    title: Partner must wait before leading to several penalty cards
    rules:
      - id: several-cards.lead-duty
        law: [50D2, 51B]
        say: >-
          While any is down, {partner} must wait before every lead. {Declarer} may then require one of their suits,
          forbid any of their suits, or leave the cards there.
        follow-ups:
          - when: "If {partner} is on lead, now or later, while any of the cards is down"
            say: Call me before that lead.
            law: 51B
            irregularity: lead-restriction
            facts: {restricted-lead: not-made}

  penalty-card-comeback:
    title: The defenders may not gain from a penalty card
    rules:
      - id: penalty-card.comeback
        law: [50E1, 50E3]
        say: >-
          Anyone may use the sight of a penalty card while it is down. Once it is played, {partner} must ignore how it
          came to be shown.
        follow-ups:
          - when: If a penalty card may have helped the defence
            say: Call me back after play. I may adjust the score.
            law: 50E4
            irregularity: penalty-card
            facts: {penalty-card-question: after-play}
