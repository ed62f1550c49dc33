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
    who: Which hand is the card from?
    see-also: [card-played, misinformation, lead-out-of-turn, premature-play, simultaneous-plays]

facts:
  retraction-reason:
    ask: Why is the card wanted back?
    law: "47"
    decision: retract-card
    choices:
      mistake:
        label: "Wrong card, or a change of mind"
        means: The card was legal but unwanted
        outcome:
          id: retraction.refused
          law: 47F2
          verdict: same
          say: "{Offender}'s card stands. A legal card, once played, cannot be taken back, even if pulled out by mistake."
          penalty: {kind: card-played, whose: offender}
      not-played: {label: It is said not to have been played, means: It is disputed whether the card was played, then: card-played}
      slip:
        label: "{Declarer} called the wrong card from dummy"
        means: "{Declarer} called the card from dummy"
        outcome: {id: retraction.slip, law: 45C4(a), then: change-of-designation}
      illegal:
        label: It did not follow suit, or broke a restriction
        means: The card was an illegal play
        outcome:
          id: retraction.illegal
          law: 47B
          more: An illegal card is taken back only as the law on revokes allows.
          then: revoke-ruling
      told-turn:
        label: An opponent wrongly said whose turn it was
        means: An opponent wrongly said that it was {offender}'s turn
        outcome:
          id: retraction.told-turn
          law: 47E1
          verdict: same
          say: "{Offender}'s card goes back with no penalty. It cannot be accepted. The correct hand leads or plays."
          do: It does not establish a revoke on the trick before. Any earlier penalty card or lead restriction still applies.
          penalty: {kind: pick-up-card, whose: offender}
          then: misled-side-information
      explanation:
        label: An opponent gave a wrong explanation
        means: The card was played after a wrong explanation
        outcome:
          id: retraction.explanation
          law: 47E2
          do: From here on, the offender is the player who gave the explanation.
          then: {decision: misinformation, without: offender-seat}
      opponent-changed: {label: An opponent has changed an earlier card, rare: yes}
      proper-lead:
        label: A lead out of turn was followed by the proper lead
        means: The proper lead has replaced a lead out of turn
        rare: yes
        outcome:
          id: retraction.proper-lead
          law: [47F1, 53B, 16C2]
          verdict: same
          say: The proper lead stands, and every card wrongly played to this trick goes back with no penalty.
          do: Any earlier penalty card or lead restriction still applies.
          penalty: {kind: pick-up-card, whose: offender}
          also:
            - {law: 16C2, say: The side that led out of turn must not use the sight of them.}
            - law: [53B, 53A]
              authority: WBF minute, 2017
              do: If the wrong lead was first accepted or pointed out, rule on a lead out of turn instead.
      rectification:
        label: Another ruling of yours requires it
        means: A rectification requires the card to be withdrawn
        rare: yes
        outcome:
          id: retraction.rectification
          law: [47A, "49"]
          verdict: same
          say: "{Offender}'s card may be taken back, as that ruling requires."
          do: A defender's card becomes a penalty card, unless the law that you are applying says otherwise. Declarer's never does.
  retraction-after-own-revoke:
    ask: Did that change follow a corrected revoke by {offenders}?
    type: yes-no
    yes: The change followed a revoke by {offenders}
    no: The change did not follow a revoke by {offenders}
    law: [47D, 62C2]

decisions:
  retract-card:
    title: Whether a played card may be taken back
    ask: [retraction-reason, retraction-after-own-revoke]
    rules:
      - id: retraction.opponent-changed
        when: {retraction-reason: opponent-changed, retraction-after-own-revoke: no}
        law: 47D
        verdict: same
        say: "{Offender} may take back a card played after the changed one, with no penalty, and play another."
        do: A penalty card that is still due cannot be changed.
        penalty: {kind: pick-up-card, whose: offender}
        also: {law: [16C1, 16C2], say: The side that made the first mistake must not use the sight of any card taken back. The other side may.}
      - id: retraction.after-own-revoke
        when: {retraction-reason: opponent-changed, retraction-after-own-revoke: yes}
        law: [62C2, 47D, 50B]
        verdict: same
        say: Only the player next after the changed card may take a card back. A defender's becomes a major penalty card.
        also:
          - {law: 50D1(a), say: A penalty card must be played at the first legal chance.}
          - {law: 16C2, say: "{Offenders} must not use the sight of any card taken back."}
        follow-ups:
          - {when: "If {partner} is on lead with it down", say: Call me first., law: 50D2, irregularity: lead-restriction, facts: {restricted-lead: not-made}}

seating:
  - {when: {retraction-reason: slip}, player: offender, sits: [same, opposite], of: declarer, why: Only declarer calls for dummy's cards.}
