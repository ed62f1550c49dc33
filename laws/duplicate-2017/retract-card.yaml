provisions:
  "47": {title: Taking back a played card}
  47A: >-
    A played card may be taken back when the rectification of an irregularity calls for it. A defender's card may then
    become a penalty card, under Law 49.
  47B: >-
    A card may be taken back to put right an illegal play. A defender's card then comes under Law 49, except where this
    law says otherwise. Law 58 covers cards played at the same time.
  47C: After a call from dummy is corrected under Law 45C4(b), a played card may go back into the hand with no penalty.
  47D: >-
    When an opponent changes a play, a player may take back a card with no penalty and play another. Laws 16C and 62C2
    may apply.
  47E: {title: A play made on wrong information}
  47E1:
    text: >-
      A player who leads or plays out of turn, because an opponent wrongly said that it was that player's turn, takes
      the card back with no penalty (Law 16C). The next player may not accept it, and it does not establish a revoke
      under Law 63A1.
    mistake: Offering to let the lead be accepted, or making it a penalty card.
  47E2: {title: A wrong explanation}
  47E2(a):
    text: >-
      A player may take back, with no penalty, a card played because an opponent's call or play was wrongly explained,
      and played before the explanation was put right (Law 16C). This is allowed only if no card has been played since.
      An opening lead cannot be taken back once any card of dummy's has been shown.
    readings:
      - authority: WBF Commentary
        text: The player does not have to convince the director that the right explanation would have led to another card.
  47E2(b): If it is too late for that, the director may adjust the score.
  47F: {title: Other cases}
  47F1: Law 53B also lets a card be taken back.
  47F2: In any case that this law does not list, a played card stays played.

irregularities:
  retract-card:
    title: Taking back a played card
    summary: A card has been played, and its owner wants it back
    aliases: [retraction, withdraw card, take back]
    law: "47"
    decision: retract-card
    see-also: [card-played, misinformation, lead-out-of-turn, premature-play, simultaneous-plays]

facts:
  retraction-reason:
    ask: Why does the player want the card back?
    law: "47"
    choices:
      mistake: {label: "It was the wrong card, or a change of mind", means: The card was legal but unwanted}
      not-played: {label: The player says that it was never played, means: It is disputed whether the card was played}
      slip: {label: Declarer called the wrong card from dummy, means: Declarer called the card from dummy}
      illegal: {label: "It was illegal: it did not follow suit or obey a restriction", means: The card was an illegal play}
      told-turn: {label: An opponent wrongly said that it was this player's turn, means: An opponent wrongly said that it was the player's turn}
      explanation: {label: An opponent's call or play was wrongly explained, means: The card was played after a wrong explanation}
      opponent-changed: {label: An opponent has been allowed to change an earlier card, means: An opponent has changed an earlier card}
      proper-lead: {label: "One side led out of turn, and the other side has made its proper lead", means: The proper lead has replaced a lead out of turn}
      rectification: {label: Another ruling of yours requires it, means: A rectification requires the card to be withdrawn}
  retraction-after-own-revoke:
    ask: Did the opponent change cards because this player's side corrected a revoke?
    type: yes-no
    yes: The change followed a revoke by this player's side
    no: The change did not follow a revoke by this player's side
    law: [47D, 62C2]

decisions:
  retract-card:
    title: Whether a played card may be taken back
    ask: [retraction-reason, retraction-after-own-revoke]
    rules:
      - id: retraction.refused
        when: {retraction-reason: mistake}
        law: 47F2
        say: A legal card that has been played cannot be taken back, even if it was pulled out by mistake. It stands.
        penalty: [{kind: card-played, whose: offender}]
      - {id: retraction.not-played, when: {retraction-reason: not-played}, then: [card-played]}
      - {id: retraction.slip, when: {retraction-reason: slip}, law: 45C4(a), then: [change-of-designation]}
      - {id: retraction.illegal, when: {retraction-reason: illegal}, law: 47B, then: [revoke-ruling]}
      - id: retraction.explanation
        when: {retraction-reason: explanation}
        law: 47E2
        do: Rule on the explanation first. The offender is the player who gave it.
        then: [misinformation]
      - id: retraction.told-turn
        when: {retraction-reason: told-turn}
        law: 47E1
        say: The card goes back into the hand with no penalty. It cannot be accepted. The correct player now leads or plays.
        do: The card does not establish a revoke on the trick before. Any earlier penalty card or lead restriction still applies.
        penalty: [{kind: pick-up-card, whose: offender}]
        then: [misled-side-information]
      - id: retraction.opponent-changed
        when: {retraction-reason: opponent-changed, retraction-after-own-revoke: no}
        law: 47D
        say: A card played after the one that was changed may go back with no penalty, and another may be played.
        do: A penalty card that is still due cannot be changed.
        penalty: [{kind: pick-up-card, whose: offender}]
        also:
          - {law: [16C1, 16C2], say: The side that made the first mistake must not use the sight of any card taken back. The other side may.}
      - id: retraction.after-own-revoke
        when: {retraction-reason: opponent-changed, retraction-after-own-revoke: yes}
        law: [62C2, 47D, 50B, 50D1(a), 16C2]
        say: >-
          Only the player next in turn after the changed card may take a card back. If that player is a defender, it
          becomes a major penalty card, to be played at the first legal chance. The side
          that revoked must not use the sight of any card taken back.
        follow-ups:
          - when: If a defender takes the card back, and the other defender is on lead while it is down
            say: Call me before that lead.
            law: 50D2
            irregularity: lead-restriction
            facts: {restricted-lead: not-made}
      - id: retraction.proper-lead
        when: {retraction-reason: proper-lead}
        law: [47F1, 53B, 16C2]
        say: >-
          The proper lead stands, and every card wrongly played to this trick goes back with no penalty. The side that
          led out of turn must not use the sight of them.
        do: Any earlier penalty card or lead restriction still applies.
        penalty: [{kind: pick-up-card, whose: offender}]
        also:
          - law: [53B, 53A]
            authority: WBF minute, 2017
            do: If the wrong lead was accepted or pointed out before the proper one was made, rule on a lead out of turn instead.
      - id: retraction.rectification
        when: {retraction-reason: rectification}
        law: [47A, "49"]
        say: The card may be taken back, as that ruling requires.
        do: A defender's card becomes a penalty card, unless the law that you are applying says otherwise. Declarer's never does.
