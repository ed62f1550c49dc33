cite-as: Rule

provisions:
  "7": {title: Leading and playing out of turn}
  7A:
    text: >-
      A card led out of turn is an exposed card. Any cards played to it go back without penalty, and the right player
      leads.
    readings:
      - authority: Text attributed to Hoyle (copied at cringle.me)
        text: This is weak evidence, and the only modern statement that we found.
      - authority: Foster 1914, Laws 27 and 28
        text: >-
          He lets a suit be called when it was partner's lead, and lets a lone opponent score at once. No modern sheet
          that we saw does.
    mistake: Calling a suit, or giving points.
  7B:
    text: Once everyone has played to a lead out of turn, the trick stands.
    readings:
      - {authority: "Foster 1914, Law 27", text: The rule is his.}
  7C:
    text: A lone player who leads out of turn takes the card back without penalty.
    readings:
      - {authority: "Foster 1914, Law 36", text: The rule is his.}
  7D:
    text: >-
      A card played to a trick too soon stays played. If it came ahead of partner's, it is also a breach under Rule 11A.
    readings:
      - authority: Vows to Keep tournament; a Meetup group's sheet
        text: >-
          A released card is played, and any breach earns a warning and then points. Applying these here is our own
          rule.
      - authority: Foster 1914, Laws 29 and 37
        text: >-
          He lets the opponents change their order of play or direct partner's card, and lets a lone opponent score at
          once.
  7E:
    text: >-
      If a trick is turned without a player's card, or with two of them, the player may put that right until playing to
      the next. After that, the hand goes on, and that side cannot score on it.
    readings:
      - authority: Our own rule
        text: >-
          The modern sheets that we saw are silent. We adapt Foster's Laws 17 and 23, so that nobody gains a new deal by
          a slip of their own.
      - authority: Somerset 1888, Laws 60 and 61
        text: A missed trick lets the opponents claim a new deal, and an extra card may lead to revokes.

irregularities:
  lead-out-of-turn:
    title: Lead out of turn
    summary: The wrong player led to a trick
    aliases: [LOOT, opening-lead-out-of-turn]
    law: [7A, 7B, 7C]
    who: Who led?
    decision: lead-out-of-turn
    see-also: [premature-play]
  premature-play:
    title: Play out of turn
    summary: A player played to a trick too soon
    aliases: [play-out-of-turn]
    law: 7D
    who: Who played too soon?
    decision: premature-play
    see-also: [lead-out-of-turn]
  defective-trick:
    title: Trick with a card too few or too many
    summary: A player missed a trick, or a trick was turned with an extra card
    law: 7E
    roles: {offender: the player}
    who: Who missed the trick, or put two cards on it?
    decision: defective-trick

facts:
  false-lead-followed:
    ask: How many others have played to that lead?
    law: [7A, 7B]
    help: In a lone hand, leave out the partner who is not playing.
    complete: yes
    choices:
      none: {label: None, means: Nobody has played to the lead}
      some: {label: "Some, but not all", means: "Some of the others have played to the lead, but not all"}
      all: {label: All of them, means: All the other players have played to the lead}
  early-play:
    ask: What did {offender} do too soon?
    law: [7A, 7D]
    choices:
      before-partner: {label: "Played to a trick ahead of {partner}", means: "{Offender} played ahead of partner"}
      before-opponent: {label: Played ahead of an opponent only, means: "{Offender} played ahead of an opponent only"}
      led: {label: "Led, out of turn or too soon", means: "{Offender} led out of turn"}
  played-to-next-trick:
    ask: Has {offender} played to the next trick?
    type: yes-no
    yes: "{Offender} has played to the next trick"
    no: "{Offender} has not played to the next trick"
    law: 7E

decisions:
  lead-out-of-turn:
    title: Lead out of turn
    rules:
      - id: lead.trick-complete
        when: {false-lead-followed: all, lone-player: [nobody, offender, opponent]}
        law: 7B
        authority: Foster 1914, Law 27
        verdict: same
        say: Everyone has played, so the trick stands and there is no penalty. Its winner leads next.
        penalty: [{kind: lead-stands}]
      - id: lead.exposed
        when: {false-lead-followed: [none, some], lone-player: nobody}
        law: 7A
        verdict: The right player leads. {Offender}'s card is exposed. It costs no points.
        say: Any cards played to it go back.
        more: Foster's older laws let a suit be called if it was partner's lead. This sheet does not.
        then: [card-stays-up]
      - id: lead.against-lone-player
        when: {false-lead-followed: [none, some], lone-player: opponent}
        law: 7A
        verdict: The right player leads. {Offender}'s card is exposed. It costs no points.
        say: Any cards played to it go back.
        more: Foster's older laws let the lone player score at once. This sheet does not.
        then: [card-stays-up]
      - id: lead.by-lone-player
        when: {false-lead-followed: [none, some], lone-player: offender}
        law: 7C
        authority: Foster 1914, Law 36
        verdict: same
        say: "{Offender} is playing alone, so there is no penalty. The cards go back, and the right player leads."
        penalty: [{kind: pick-up-card, whose: offender}]
      - id: lead.by-lone-partner
        when: {lone-player: partner}
        then: [lone-partner]

  premature-play:
    title: Play out of turn
    rules:
      - id: early-play.was-a-lead
        when: {early-play: led}
        then: [lead-out-of-turn]
      - id: early-play.before-partner
        when: {early-play: before-partner}
        law: 7D
        authority: Our own rule
        say: "{Offender}'s card stays played. Finish the trick, and please wait for your turn."
        more: >-
          Foster's older laws give the opponents a say in the trick, or a lone opponent the points. This sheet does not.
        penalty: [{kind: card-played, whose: offender}]
        then: [warning-or-points]
      - id: early-play.before-opponent
        when: {early-play: before-opponent}
        law: 7D
        authority: Our own rule
        verdict: same
        say: "{Offender}'s card stays played. Finish the trick. There is no penalty."
        penalty: [{kind: card-played, whose: offender}]

  defective-trick:
    title: A trick has the wrong number of cards
    rules:
      - id: defective-trick.in-time
        when: {played-to-next-trick: no}
        law: 7E
        authority: Our own rule
        verdict: same
        say: "{Offender} puts the trick right now, by playing a legal card to it or taking back the extra one."
        follow-ups:
          - when: The extra card was seen face up
            say: It is an exposed card.
            law: 8A
            irregularity: exposed-card
            facts: {exposure: shown}
      - id: defective-trick.too-late
        when: {played-to-next-trick: yes}
        law: 7E
        authority: Our own rule, after Foster 1914, Law 23
        verdict: same
        say: It is too late to put the trick right. Finish the hand, but {offenders} cannot score on it.
        penalty: [{kind: limit-points, points: 0, side: offenders}]
