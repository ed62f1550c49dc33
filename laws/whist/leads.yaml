provisions:
  "57":
    title: Playing on without waiting for partner
    text: >-
      This law covers a player who puts the best card so far on an unfinished trick, or leads a card that the opponents
      cannot beat, and then leads again before partner has played. It also covers playing several such winners in a row.
      Partner may be told to win the first of those tricks or any other of them, if able. The further cards played too
      soon are exposed cards.
    readings:
      - authority: Cavendish, footnotes 24 and 25
        text: In each case the offence is to lead again without waiting for partner.
  "62":
    title: Lead out of turn
    text: >-
      After a lead out of turn the opponents have a choice. They may call the card that was wrongly led. Or they may
      call a suit the next time that the offender or partner is due to lead.
    readings:
      - authority: Cavendish, footnote 27
        text: >-
          The suit is called from whichever partner gets the lead first. If it was partner's lead, the suit must be
          called at once. Once partner is allowed to lead freely, only the card can be called.
      - authority: Cavendish, Case XI
        text: >-
          A player who forgets having played, and adds a second card to the same trick, has exposed a card and has not
          led. The player's word on this is accepted.
      - authority: Our reading of Law 62
        text: The two penalties are alternatives, so the card goes back into the hand when a suit is chosen.
    mistake: Letting the next player accept the lead, as in bridge. It stands only when all four have played.
  "63":
    title: Cards played to a lead out of turn
    text: >-
      Once all three other players have played to a lead out of turn, the trick is complete and nothing can be put
      right. If only the second player, or the second and third, have played, they take their cards back without
      penalty. The opponents may then call the offender's card, or call a suit when the offender or partner next has the
      lead.
    readings:
      - {authority: "Cavendish, footnote 28", text: The suit is called from whichever of them gets the lead first.}
  "67":
    title: Third hand plays before second
    text: When the third player to a trick plays ahead of the second, the fourth may also play ahead of the second.
  "68":
    title: Fourth hand plays before partner
    text: >-
      When the fourth player to a trick plays ahead of partner, and the third has not yet played, partner may be told to
      win the trick or not to win it.
    readings:
      - authority: Cavendish, Cases and Decisions
        text: A player who is told to win must trump if out of the suit, even when partner's card is an ace.

irregularities:
  lead-out-of-turn:
    title: Lead out of turn
    summary: The wrong player led to a trick
    aliases: [LOOT, false-lead, opening-lead-out-of-turn]
    law: ["62", "63"]
    who: Who led?
    decision: lead-out-of-turn
    see-also: [premature-play, exposed-card, dummy-infraction]
  premature-play:
    title: Play out of turn
    summary: A player played to a trick too soon, or led again without waiting for partner
    aliases: [play-out-of-turn]
    law: ["67", "68", "57"]
    who: Who played too soon?
    decision: premature-play
    see-also: [lead-out-of-turn]

facts:
  false-lead-followed:
    ask: How many of the other players have played to that lead?
    law: ["63", "57"]
    complete: yes
    choices:
      none: {label: None, means: Nobody has played to the lead}
      some: {label: One or two, means: "Some of the others have played to the lead, but not all"}
      all: {label: All three, means: All the other players have played to the lead}
      too-soon:
        label: None, and {partner} has still to play to the trick before it
        means: "{Offender} led again before {partner} had played"
  meant-for-last-trick:
    ask: Does {offender} say that the card was meant for the trick just played?
    type: yes-no
    yes: "{Offender} forgot having played, and added a fifth card to the trick"
    no: The card was meant as a lead
    law: ["62", 56 II]
    authority: Cavendish, Case XI
    help: Take the player's word for what was meant.
  rightful-leader:
    ask: Who should have led?
    law: ["62", "87"]
    authority: Cavendish, footnote 27, and our reading of Law 87
    help: >-
      The player on the dealer's left leads to the first trick. After that, the winner of each trick leads. A partner
      who led before the opponents had time to choose was not allowed to lead freely, so answer as if that lead had not
      been made.
    choices:
      opponent: {label: An opponent, means: It was an opponent's lead}
      partner: {label: "{Partner}, who has not led yet", means: "{Partner} should have led"}
      partner-has-led:
        label: "{Partner}, who has since been allowed to lead freely"
        means: "{Partner} has since been allowed to lead freely"
  false-lead-penalty:
    ask: "{Non-offenders} have two options. One player chooses, without advice, and the choice is final."
    by: non-offenders
    law: ["62", "84"]
    choices:
      call-card:
        label: Call the card
        means: "{Non-offenders} choose to call the card"
        law: "62"
        consequence: >-
          You may have the card left face up. You can then call for it at any of {offender}'s turns until it is played,
          unless playing it would be a revoke.
      call-suit:
        label: Call a suit
        means: "{Non-offenders} choose to call a suit"
        law: "62"
        consequence: >-
          You may name the suit to be led the first time {offender} or {partner} is on lead, which may be now. The card
          is picked up. If the leader has none of your suit, the penalty is paid.
  early-play:
    ask: What did {offender} do too soon?
    law: ["57", "67", "68"]
    choices:
      followed: {label: Played to a trick ahead of another player, means: "{Offender} played to a trick out of turn"}
      led-again:
        label: Played a card, then led again before partner had played
        means: "{Offender} led again before {partner} had played"
      led: {label: Led when it was another player's lead, means: "{Offender} led out of turn"}
  early-play-order:
    ask: In what order were the cards played?
    law: ["67", "68"]
    help: Count round from the leader of this trick, who is first. The second and fourth players are partners.
    choices:
      third-before-second: The third player played before the second
      fourth-before-partner: The fourth player played before both the second and the third
      fourth-after-third: The third player played before the second, and then so did the fourth
      fourth-before-third: The fourth player played after the second, but before the third
  first-card-winning:
    ask: Was {offender}'s first card a winner against the opponents?
    type: yes-no
    yes: The first card was a winner against the opponents
    no: The first card was not a winner against the opponents
    law: "57"
    help: >-
      It was, if it was the best card yet played to the unfinished trick, or a lead that the opponents could not beat.
  led-on-option:
    ask: "{Non-offenders} have two options."
    by: non-offenders
    law: "57"
    choices:
      win:
        label: Make partner win a trick
        means: "{Non-offenders} demand that {partner} win one of the tricks"
        consequence: >-
          You may make {partner} win the first of those tricks, or any other of them, if able. You may also call the
          cards that were played too soon.
      no-demand:
        label: Let partner play freely
        means: "{Non-offenders} make no demand on {partner}"
        consequence: You may let {partner} play any legal card. You may still call the cards that were played too soon.
  win-or-lose-demand:
    ask: "{Non-offenders} have two options. One player chooses, without advice, and the choice is final."
    by: non-offenders
    law: ["68", "84"]
    choices:
      win:
        label: Win the trick
        means: "{Non-offenders} demand that the trick be won"
        consequence: You may make {partner} win this trick, if a legal card will do it, even by trumping.
      lose:
        label: Do not win the trick
        means: "{Non-offenders} demand that the trick not be won"
        consequence: You may forbid {partner} to win this trick, if there is a legal card that will not win it.

decisions:
  lead-out-of-turn:
    title: Lead out of turn
    rules:
      - id: lead.trick-complete
        when: {false-lead-followed: all}
        law: "63"
        verdict: same
        say: Everyone has played, so the trick stands and there is no penalty. Its winner leads next.
        penalty: [{kind: lead-stands}]
      - id: lead.partly-followed
        when: {false-lead-followed: some}
        law: "63"
        say: Those who played to the wrong lead take their cards back, with no penalty.
        then: [false-lead]
      - id: lead.not-followed
        when: {false-lead-followed: none}
        then: [false-lead]
      - id: lead.before-partner-played
        when: {false-lead-followed: too-soon}
        law: "57"
        then: [led-again]

  false-lead:
    title: The penalty for a lead out of turn
    special-cases: [meant-for-last-trick, partners-consulted]
    ask: [rightful-leader, false-lead-penalty]
    match: first
    rules:
      - id: lead.fifth-card
        when: {meant-for-last-trick: yes}
        then: [fifth-card]
      - id: lead.opponents-consulted
        when: {partners-consulted: yes}
        law: ["84", "62"]
        verdict: "{Non-offenders} consulted, so there is no penalty. The right player leads."
        say: "{Offender} picks the card up, and play goes on from the right player's lead."
        penalty: [{kind: pick-up-card, whose: offender}]
        board: nothing
        then: [penalty-lost]
      - id: lead.card-called
        when: {rightful-leader: [opponent, partner], false-lead-penalty: call-card}
        law: "62"
        verdict: The right player leads. {Offender}'s card may be called, but no suit.
        say: The lead does not count, and the right player leads. No suit can now be called.
        then: [card-may-be-called]
      - id: lead.suit-called-now
        when: {rightful-leader: partner, false-lead-penalty: call-suit}
        law: "62"
        authority: Cavendish, footnote 27
        verdict: same
        say: "{Non-offenders} name a suit now, and {partner} must lead it. This is for one lead only."
        penalty: [{kind: lead-restriction, who: partner, restriction: require, duration: once}]
        then: [false-lead-picked-up, called-suit-duty]
      - id: lead.suit-called-later
        when: {rightful-leader: opponent, false-lead-penalty: call-suit}
        law: "62"
        verdict: The right player leads. {Non-offenders} call a suit when {offender} or partner first leads.
        say: >-
          The right player leads. The first time {offender} or {partner} is on lead, {non-offenders} name the suit, for
          one lead only.
        penalty: [{kind: lead-restriction, who: both, restriction: require, duration: once}]
        then: [false-lead-picked-up, called-suit-duty]
      - id: lead.suit-not-called
        when: {rightful-leader: partner-has-led}
        law: "62"
        authority: Cavendish, footnote 27
        verdict: "{Offender}'s card is exposed and may be called. No suit can be called."
        say: "{Partner} was allowed to lead freely, so it is too late to call a suit. The card can still be called."
        then: [card-may-be-called]

  premature-play:
    title: Play out of turn
    rules:
      - id: early-play.was-a-lead
        when: {early-play: led}
        then: [lead-out-of-turn]
      - id: early-play.third-hand
        when: {early-play: followed, early-play-order: third-before-second}
        law: "67"
        verdict: same
        say: The card stands. The fourth player may now play before the second. There is no other penalty.
      - id: early-play.fourth-entitled
        when: {early-play: followed, early-play-order: fourth-after-third}
        law: "67"
        verdict: same
        say: The third player went early, so the fourth was entitled to play before partner. There is no penalty.
      - id: early-play.fourth-hand
        when: {early-play: followed, early-play-order: fourth-before-partner}
        then: [fourth-before-partner]
      - id: early-play.fourth-before-third
        when: {early-play: followed, early-play-order: fourth-before-third}
        law: "68"
        authority: Our reading of Law 68
        verdict: same
        say: "{Partner} had already played, and the laws set no penalty. The card stands, and the third player plays."
        do: The code is silent on this order of play.
      - id: early-play.led-again
        when: {early-play: led-again}
        then: [led-again]

  led-again:
    title: A player led again without waiting for partner
    rules:
      - id: early-play.partner-must-win
        when: {first-card-winning: yes, led-on-option: win}
        law: "57"
        verdict: "{Partner} must win the trick named, if able. {Offender}'s later cards may be called."
        say: >-
          {Non-offenders} pick one of those tricks, and {partner} must win it if able. Each card that {offender} played
          too soon is exposed.
        penalty: [{kind: play-restriction, who: partner, restriction: win}]
        then: [win-or-lose-duty, card-may-be-called]
      - id: early-play.no-demand
        when: {first-card-winning: yes, led-on-option: no-demand}
        law: "57"
        verdict: same
        say: "{Partner} may play any legal card. Each card that {offender} played too soon is exposed."
        then: [card-may-be-called]
      - id: early-play.not-a-winner
        when: {first-card-winning: no}
        law: [56 II, "57"]
        authority: Our reading of Laws 56 and 57
        verdict: same
        say: Finish the trick. {Partner} may play any legal card, but {offender}'s second card is exposed.
        do: The law on leading again covers only winning cards. We treat this one as exposed, and not as a lead.
        then: [card-may-be-called]

  fourth-before-partner:
    title: The fourth player played before partner
    rules:
      - id: early-play.opponents-consulted
        when: {partners-consulted: yes}
        law: "68"
        verdict: same
        say: "{Offender}'s card stands, and {partner} may play any legal card."
        then: [demand-lost]
      - id: early-play.win
        when: {partners-consulted: no, win-or-lose-demand: win}
        law: "68"
        verdict: same
        say: "{Offender}'s card stands. {Partner} must win the trick if able, by trumping if out of the suit."
        penalty: [{kind: play-restriction, who: partner, restriction: win}]
        then: [win-or-lose-duty]
      - id: early-play.lose
        when: {partners-consulted: no, win-or-lose-demand: lose}
        law: "68"
        verdict: same
        say: "{Offender}'s card stands. {Partner} must play a card that does not win the trick, if there is one."
        penalty: [{kind: play-restriction, who: partner, restriction: lose}]
        then: [win-or-lose-duty]

passages:
  false-lead-picked-up:
    id: lead.card-picked-up
    law: "62"
    authority: Our reading of Law 62
    say: "{Offender} picks the card up."
    penalty: [{kind: pick-up-card, whose: offender}]
    board: nothing

  fifth-card:
    id: lead.only-exposed
    law: [56 II, "62"]
    authority: Cavendish, Case XI
    verdict: "{Offender}'s card is exposed and may be called. No suit can be called."
    say: "{Offender} played twice to one trick. That is an exposed card and not a lead, so no suit can be called."
    then: [card-may-be-called]
