provisions:
  "76": {title: Spectators}
  76A: {title: Control of spectators}
  76A1: The director controls spectators in the playing area, following the event's regulations.
  76A2: >-
    An authority or organizer that allows play to be broadcast live may make rules for watching it and for how viewers
    behave. A viewer must have no contact with a player during a session in which that player is taking part.
  76B: {title: At the table}
  76B1: A spectator may look at only one player's hand, unless a regulation allows more.
  76B2: While a deal is going on, a spectator must not react to the bidding or play.
  76B3: During a round, a spectator must make no remarks or gestures, and must not talk with a player.
  76B4: Spectators must leave the players undisturbed.
  76B5:
    text: A spectator at the table shall not point out anything about the game.
    readings:
      - authority: WBF Commentary
        text: A director who learns of an irregularity from a spectator still has to deal with it, under Law 81C3.
  76C: {title: Taking part}
  76C1: In the playing area, a spectator may speak about the facts or the law only if the director asks.
  76C2:
    text: Regulating authorities and organizers may lay down what happens when a spectator causes an irregularity.
    readings:
      - authority: WBF minute, 2010
        text: If cards are exposed because a spectator bumps a player or the table, the director may rule that they are not penalty cards.
  76D: Everyone in the playing area who is not a player or an official counts as a spectator, unless the director says otherwise.
  76 fn: >-
    The playing area is every part of the premises where a player may be during a session that the player is in.
    Regulations may define it more closely.

irregularities:
  spectator:
    title: Spectator
    summary: Someone watching spoke, reacted or got in the way
    aliases: [kibitzer, onlooker]
    law: "76"
    decision: spectator
    see-also: [extraneous-information]

facts:
  spectator-act:
    ask: What did the spectator do?
    law: ["76", 76D]
    help: Anyone in the playing area who is not a player or an official is a spectator, unless you say otherwise.
    choices:
      pointed-out: {label: Pointed out an irregularity at the table}
      reported: {label: Told you of an irregularity away from the table}
      witness: {label: Wants to give evidence or an opinion}
      reacted: {label: "Reacted, made a remark or talked to a player"}
      several-hands: {label: Looked at more than one hand}
      disturbed: {label: Disturbed a player}
      caused: {label: "Caused an irregularity, such as an exposed card"}
      viewer: {label: Contacted a player while watching a broadcast}

decisions:
  spectator:
    title: A spectator's conduct
    ask: [spectator-act]
    rules:
      - id: spectator.pointed-out
        when: {spectator-act: pointed-out}
        law: [76B5, 76C1]
        say: Spectators may not point out anything about the game. But now that I know of it, I have to deal with it.
        then: [spectator-control, unreported-irregularity]
      - id: spectator.reported
        when: {spectator-act: reported}
        law: [81C3, 76C1]
        do: A spectator should speak only when you ask. Even so, you have to look into what you have been told.
        authority: WBF Commentary
        then: [unreported-irregularity]
      - id: spectator.witness
        when: {spectator-act: witness}
        law: 76C1
        say: Spectators may speak about the facts or the law only if I ask them to.
        also:
          - {law: 85A1, do: "You may ask, and weigh the answer with the other evidence."}
      - id: spectator.reacted
        when: {spectator-act: reacted}
        law: [76B2, 76B3]
        say: Spectators must not react to the bidding or play. They must not make remarks or talk to a player during the round.
        then: [spectator-control, spectator-information]
      - id: spectator.several-hands
        when: {spectator-act: several-hands}
        law: 76B1
        say: A spectator may look at only one player's hand, unless this event's rules allow more.
        then: [spectator-control]
      - id: spectator.disturbed
        when: {spectator-act: disturbed}
        law: 76B4
        say: Spectators must not disturb the players.
        then: [spectator-control]
      - id: spectator.caused
        when: {spectator-act: caused}
        law: [76C2, 81C3]
        do: Follow any regulation on irregularities caused by spectators. If there is none, rule under the irregularity's own law.
        also:
          - law: "50"
            do: If a spectator's bump exposed a defender's cards, you may rule that they are not penalty cards.
            authority: WBF minute, 2010
        then: [spectator-control]
        follow-ups:
          - when: If a defender's cards were exposed during the play
            say: I will now decide whether they are penalty cards.
            law: "50"
            irregularity: exposed-card
            facts: {exposure-time: play, offender: defender, defender-exposure: caused}
      - id: spectator.viewer
        when: {spectator-act: viewer}
        law: 76A2
        say: Someone watching a broadcast must have no contact with a player until that player's session is over.
        then: [spectator-information]

  spectator-control:
    title: The director controls spectators
    rules:
      - id: spectator.control
        law: [76A1, 76D, 76 fn]
        do: Spectators anywhere in the playing area are under your control, subject to the regulations. You may tell this one to move or to leave.

  spectator-information:
    title: A spectator may have given something away
    rules:
      - id: spectator.information
        law: 16D1
        do: Ask, away from the table, whether a player has learnt anything about a board.
        follow-ups:
          - when: If a player has learnt something about a board
            say: Tell me privately what you know.
            law: 16D1
            irregularity: extraneous-information
