cite-as: Rule

provisions:
  "9": {title: Table talk}
  9A:
    text: >-
      No word or gesture may reveal a hand or steer partner. That includes telling partner, unasked, who is winning the
      trick. It is a breach under Rule 11A.
    readings:
      - authority: A Meetup group's tournament sheet
        text: It defines table talk, and gives a warning and then points.
      - {authority: Euchre Universe, text: A player may not volunteer that a card is winning.}
      - {authority: "Foster 1914, Law 40", text: He lets the opponents direct a card. No modern sheet that we saw does.}
    mistake: Giving points for the first remark. The first is a warning.
  9B:
    text: >-
      Bid in plain words that never vary, such as "pass", "pick it up", "alone" or the name of a suit. One knock may
      stand for a pass, and the dealer may act in silence. A hint in a bid or a pass, or a change of words, is a breach
      under Rule 11A. Where a repeat gives the opponents points, it also costs the side its right to bid on that deal,
      unless the first lead has been made.
    readings:
      - authority: Ohio Euchre; Chatgamers
        text: >-
          After a warning, the side loses its right to bid and the opponents score two. The two sheets share their
          wording. Ohio lets the dealer act in silence.
      - authority: A Meetup group's sheet; Michigan Classic Cards
        text: The first bans varying one's words, and the second allows the knock.
      - {authority: Our own rule, text: We set the time limit and let the hand go on.}
  9C:
    text: >-
      Anyone may ask, and be told, what trumps are, who played which card to the current trick, or who is winning it.
      Nobody should ask or say which card the dealer picked up, but that costs nothing.
    readings:
      - {authority: "Foster 1914, Laws 16 and 39", text: "He allows the first two, and penalizes naming the up-card."}
      - {authority: Euchre Universe, text: It allows the last two.}
      - {authority: Ohio Euchre, text: "It advises against asking about the up-card, and names no penalty."}
  9D:
    text: A turned trick may not be looked at once the next lead is made. Doing so is a breach under Rule 11A.
    readings:
      - {authority: A Meetup group's tournament sheet, text: The rule is theirs.}
      - authority: Foster 1914, Law 38
        text: He forbids it as soon as the trick is turned, and lets a suit be called.
  "11": {title: Warnings and the organizer}
  11A:
    text: >-
      A first breach earns a warning. Each repeat at the same event costs what the club has set, usually two points to
      the opponents. A club may instead take them off the player's total, or only ever warn.
    readings:
      - {authority: "Ohio Euchre; Chatgamers", text: "A hint in a bid earns a warning, and then two to the opponents."}
      - authority: A Meetup group's tournament sheet
        text: Any breach earns a warning, and then two off the player's final score.
      - {authority: Vows to Keep tournament, text: It bans table talk and names no penalty.}
      - authority: Our own rule
        text: >-
          We give the opponents the points for every kind of breach, on top of the hand's score. A warning lasts for the
          event, and covers one player and one kind of breach.
  11B:
    text: >-
      The organizer may disqualify a player for cheating or unsporting conduct. Signals and a pattern of deliberate
      reneges are cheating.
    readings:
      - {authority: "Loner Seekers (3mythics.com), Rules 7 and 16", text: The rule is theirs.}
  11C:
    text: The organizer settles whatever this sheet does not cover, and that decision is final.
    readings:
      - authority: Vows to Keep tournament; Loner Seekers, Rule 18
        text: The first sends other questions to an organizer, and the second makes the decision final.

irregularities:
  table-talk:
    title: Table talk
    summary: A remark, a gesture or the wording of a bid gave partner a hint
    aliases: [unauthorized-information, signalling, cross-boarding]
    law: [9A, 9B, 9C, 11A]
    who: Who said or did it?
    decision: table-talk
    see-also: [conduct, trick-inspection]
  trick-inspection:
    title: Looking at a turned trick
    summary: A player looked, or wants to look, at an earlier trick
    law: 9D
    roles: {offender: the player}
    who: Who looked, or asked to?
    decision: trick-inspection
  conduct:
    title: Cheating, conduct and anything else
    summary: Signals, bad behaviour, or something that the sheet does not cover
    aliases: [cheating, spectator]
    law: [11B, 11C]
    roles: {offender: the player, partner: the player's partner}
    who: Who is the call about?
    decision: conduct
    see-also: [table-talk, time-called, card-swap]

facts:
  remark:
    ask: What did {offender} do?
    law: [9A, 9B, 9C]
    help: >-
      "I think I can" and "let's try clubs" are telling words. A fair question is about the current trick only.
    choices:
      hint:
        label: Hinted by word or gesture, or said unasked who was winning
        means: "{Offender} gave a hint by word or gesture"
      bid-wording:
        label: Bid or passed in telling or changing words
        means: "{Offender} bid or passed in suggestive words"
      plain-bid:
        label: Knocked to pass, or as dealer acted in silence
        means: "{Offender} knocked to pass, or acted silently as dealer"
      fair-question:
        label: "Asked or answered: what is trumps, who played that, who is winning"
        means: "{Offender} asked or answered a question about trumps or the current trick"
      up-card:
        label: Asked or said which card the dealer picked up
        means: "{Offender} asked or said which card the dealer picked up"
  repeat-offence:
    suggested-by: repeat
    ask: Has {offender} already been warned for this today?
    type: yes-no
    yes: "{Offender} has already been warned for this"
    no: "{Offender} has not been warned for this before"
    law: 11A
    help: Check your notes. Count only a warning from an organizer, to this player, for the same kind of breach.
  trick-look:
    ask: When did {offender} look, or ask to look?
    law: 9D
    complete: yes
    choices:
      before-lead: {label: Before the next lead, means: The next lead had not been made}
      asked-late: {label: "After the next lead, but only asked", means: "{Offender} asked to look after the next lead"}
      looked-late: {label: "After the next lead, and did look", means: "{Offender} looked after the next lead"}
  conduct-issue:
    ask: What is the complaint?
    law: [11B, 11C]
    complete: yes
    choices:
      misconduct: Cheating or unsporting conduct
      other: Something that this sheet does not cover
  disqualify:
    ask: Should {offender} be put out of the event?
    type: yes-no
    by: director
    yes: It was deliberate, and serious enough for disqualification
    no: It was not shown to be deliberate and serious
    law: 11B
    test: You are satisfied that the cheating or bad conduct was deliberate, and serious enough to disqualify.
    help: Hear the player first. Look for arranged signals, or a pattern of reneges meant to change results.
    examples:
      - {text: A pair admits that a hand on the chest asks for hearts., answer: yes}
      - {text: A beginner forgets the left bower twice in one evening., answer: no}

decisions:
  table-talk:
    title: What was said or done
    rules:
      - id: talk.hint
        when: {remark: hint}
        law: 9A
        say: Nobody may say or signal anything that reveals a hand or steers partner. This hand goes on.
        then: [warning-or-points]
      - id: talk.bid-wording
        when: {remark: bid-wording}
        then: [suggestive-bid]
      - id: talk.plain-bid
        when: {remark: plain-bid}
        law: 9B
        verdict: same
        say: That is allowed, so long as you do it the same way every time. There is no penalty.
      - id: talk.fair-question
        when: {remark: fair-question}
        law: 9C
        verdict: That is allowed. There is no penalty.
        say: Anyone may ask what trumps are, who played a card to this trick, or who is winning it.
      - id: talk.up-card
        when: {remark: up-card}
        law: 9C
        verdict: same
        say: Please do not ask or say which card was picked up, as it can remind partner. There is no penalty.

  suggestive-bid:
    title: A hint in a bid
    rules:
      - id: talk.suggestive-bid
        law: 9B
        say: Bid and pass in the same plain words every time. What you called stands.
        then: [warning-or-points]
      - id: talk.suggestive-bid-repeated
        when: {repeat-offence: yes, repeat-scoring: add, repeat-points: {from: 1, to: 10}, lead-made: no}
        overrides: [talk.suggestive-bid]
        law: 9B
        say: >-
          {Offender} has been warned about bidding words, so {offenders} may not bid on this deal. Any bid that either
          partner has made is cancelled.
        penalty: [{kind: must-pass, who: both, duration: throughout}]
        also:
          - law: 3E
            authority: Our own rule
            do: A dealer who may not bid is not stuck. If nobody makes trumps, the deal moves left.
        then: [warning-or-points, bid-and-points-lost]

  warning-or-points:
    title: A warning first, then points
    rules:
      - id: breach.warning
        when: {repeat-offence: no, repeat-points: {from: 1, to: 10}}
        law: 11A
        verdict: same
        say: This is a warning. If {offender} does it again, it will cost {repeat-points:point}.
        do: Note the player's name and the breach.
      - id: breach.warning-only
        when: {repeat-points: 0}
        law: 11A
        verdict: same
        say: This is a warning. It costs no points, but please do not do it again.
      - id: breach.points
        when: {repeat-offence: yes, repeat-scoring: add, repeat-points: {from: 1, to: 10}}
        law: 11A
        verdict: same
        say: This is a repeat after a warning. It gives {non-offenders} {points:point}, on top of the hand's score.
        penalty: [{kind: award-points, points: repeat-points, to: non-offenders}]
      - id: breach.points-deducted
        when: {repeat-offence: yes, repeat-scoring: deduct, repeat-points: {from: 1, to: 10}}
        law: 11A
        verdict: same
        say: This is a repeat after a warning. {Offender} loses {repeat-points:point} from the total for the event.
        penalty: [{kind: award-points, points: 0 - repeat-points, to: offenders}]

  trick-inspection:
    title: Looking at a turned trick
    rules:
      - id: inspection.in-time
        when: {trick-look: before-lead}
        law: 9D
        verdict: same
        say: The last trick may be seen until the next lead is made. There is no penalty.
      - id: inspection.refused
        when: {trick-look: asked-late}
        law: 9D
        verdict: same
        say: The next lead has been made, so the trick stays face down. There is no penalty for asking.
      - id: inspection.looked
        when: {trick-look: looked-late}
        law: 9D
        say: Nobody may look at a turned trick after the next lead. This hand goes on.
        then: [warning-or-points]

  conduct:
    title: Cheating, conduct and anything else
    rules:
      - id: conduct.disqualified
        when: {conduct-issue: misconduct, disqualify: yes}
        law: [11B, 11C]
        verdict: same
        say: "{Offender} is disqualified from this event. My decision is final."
        penalty: [{kind: penalize, side: offenders, type: disciplinary}]
        offences: yes
      - id: conduct.not-disqualified
        when: {conduct-issue: misconduct, disqualify: no}
        law: 11B
        verdict: same
        say: Nobody is disqualified. Play on, and remember that cheating or bad conduct can put a player out.
        offences: yes
        follow-ups:
          - when: A remark or gesture gave partner a hint, even by accident
            say: That is table talk.
            law: 9A
            irregularity: table-talk
            facts: {remark: hint}
      - id: conduct.not-covered
        when: {conduct-issue: other}
        law: 11C
        verdict: This sheet is silent, so the organizer decides.
        do: Decide what is fairest.
        then: [organizer-decides]

passages:
  organizer-decides:
    id: organizer.final
    law: 11C
    say: I will settle this, and my decision is final.

  bid-and-points-lost:
    law: [9B, 11A]
    verdict: "{Offenders} may not bid on this deal, and {non-offenders} may add {repeat-points:point}."
