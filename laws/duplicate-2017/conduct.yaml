provisions:
  "74": {title: Conduct and etiquette}
  74A: {title: The right attitude}
  74A1: Players should always be courteous.
  74A2: >-
    Players should take care to avoid any remark, or any act outside the game's procedures, that might annoy or embarrass
    another player or spoil the game.
  74A3: Players should make their calls and plays correctly, and in the same way every time.
  74B: Courtesy means that a player should avoid the things below.
  74B1: A player should not let attention wander from the game.
  74B2: A player should not make needless comments while the bidding or play is going on.
  74B3: A player should not pull out a card ahead of turn.
  74B4: A player should not drag out the play to unsettle an opponent, for instance by playing on when sure of every trick.
  74B5: A player should not call or speak to the director in a way that is rude to the director or to other contestants.
  74C: The things below are examples of breaches of procedure.
  74C1: It is a breach to make the same call in different ways.
  74C2: It is a breach to show that you like or dislike a call or play.
  74C3: It is a breach to show that you expect, or mean, to win or lose a trick that is still being played.
  74C4: >-
    It is a breach to say or do anything, in the auction or play, that points to something important or to how many
    tricks are still needed.
  74C5: >-
    It is a breach to stare at another player in the auction or play. So is staring at a player's hand, as if to see the
    cards or where one is pulled from. But a player who sees an opponent's card without meaning to may use that knowledge.
  74C5 fn: If a player may have shown cards on purpose, see Law 73D2.
  74C6: It is a breach to make it plain that you have lost interest in the deal, for instance by folding your cards.
  74C7: It is a breach to change your pace in order to unsettle an opponent.
  74C8: It is a breach to leave the table without need before the end of the round is called.

  "89":
    title: Cheating and other reprehensible conduct
    mistake: Using the text from before 2024, when this law was about individual events. Those come under Law 12C3.
  89A: Each of the four acts below is an offence.
  89A1: It is an offence to try, by illicit means, to learn about the board in play or boards still to be played.
  89A2: It is an offence to use illicit information about any of those boards.
  89A3: It is an offence to pass partner information about the board in play by forbidden means, or to try to.
  89A4: It is an offence to pass other players information about boards still to be played, or to try to.
  89B: A player who commits one of these offences shall face the sanctions that the disciplinary code sets for reprehensible conduct.
  89B fn:
    text: >-
      A regulating authority may also weigh evidence from events outside its control, including disciplinary action that
      another authority has taken.
    no-ruling: A power of the regulating authority.
  89C: Statistics and probability may be used to make or back up a charge of forbidden communication.
  89D: >-
    Any of the three things below may justify a finding of wrongdoing. It does not matter how the boards turned out, or
    what partner then did or did not do.
  89D1: One ground is a statistically significant link between how a player behaves and that player's cards.
  89D2: Another is a statistically significant link between a player's unusual choices and partner's or an opponent's cards.
  89D3: The third is having information, got illicitly, about boards not yet played or results not yet published.

  "91": {title: Discipline}
  91A: >-
    To keep order, the director may give disciplinary penalties in points, or suspend a player or contestant for all or
    part of the current session. That decision is final (see Law 93B3).
  91B:
    text: With the tournament organizer's approval, the director may disqualify a player or contestant for good cause.
    readings:
      - {authority: "WBF minute, 2003", text: The organizer may give that approval before the event.}

irregularities:
  conduct:
    title: Conduct and discipline
    summary: Rudeness, comments, staring, gamesmanship or suspected cheating
    aliases: [etiquette, behaviour, rudeness, disciplinary penalty, cheating, zero tolerance]
    law: ["74", "89", "91"]
    decision: conduct
    roles: {offender: the player, partner: "the player's partner"}
    who: Whose conduct is it?
    see-also: [procedural-penalty, unauthorized-information, deception]

facts:
  misconduct:
    ask: What did {offender} do?
    decision: conduct
    law: "74"
    choices:
      rude:
        label: "Was rude, annoying or embarrassing"
        outcome:
          id: conduct.rude
          law: [74A1, 74A2]
          say: Please be courteous to everyone, your partner included.
          more: A player should avoid anything that may annoy or embarrass another, or spoil the game.
          then: conduct-sanction
      rude-to-director:
        label: Was rude to you
        means: "{Offender} called or spoke to the director rudely"
        outcome:
          id: conduct.rude-to-director
          law: [74B5, 74A1]
          say: You may always call me, and you may disagree with me. Please do both politely.
          then: conduct-sanction
      comments:
        label: Commented on or reacted to a call or play
        outcome:
          id: conduct.comments
          law: [74B2, 74C2, 74C3, 74C4]
          say: Please make no needless comments during a board, and do not show what you think of a call or play.
          more: Nor may a player show who will win a trick, or how many tricks are needed.
          then: [conduct-information, conduct-sanction]
      uneven:
        label: "Called unevenly, or pulled out a card early"
        outcome:
          id: conduct.uneven
          law: [74A3, 74C1, 74B3]
          say: Please make every call and play in the same way, and do not pull out a card before your turn.
          then: [conduct-information, conduct-sanction]
      unsettling:
        label: Changed pace to unsettle an opponent
        outcome:
          id: conduct.unsettling
          law: [74B4, 74C7]
          say: You may not drag out the play, or change your pace, to unsettle an opponent.
          then: conduct-sanction
          follow-ups: {when: If an opponent was misled, say: I will rule on that after play., law: 73E2, irregularity: deception}
      staring:
        label: Stared at a player or their cards
        outcome:
          id: conduct.staring
          law: 74C5
          say: Please do not stare at another player, look at their cards, or watch where a card comes from.
          then: conduct-sanction
      saw-card: {label: Saw an opponent's card by accident, then: opponents-card-seen}
      inattentive:
        label: "Paid no attention, or left the table"
        outcome:
          id: conduct.inattentive
          law: [74B1, 74C6, 74C8]
          say: Please pay attention until each board is over. Do not fold your cards, or leave the table without need during the round.
          then: conduct-sanction
      cheating: {label: Is suspected of cheating, then: suspected-cheating}
  conduct-sanction:
    ask: What action will you take?
    test: A procedural penalty is for a breach of procedure, and the disciplinary powers are for keeping order.
    suggested-by: repeat
    by: director
    law: [90A, 91A, 91B]
    help: It is up to you, within any behaviour policy that the event has. Hear the player first.
    choices:
      warning: {label: A warning, means: The director gives a warning}
      procedural: {label: A procedural penalty, means: The director gives a procedural penalty}
      disciplinary: {label: A disciplinary penalty in points, means: The director gives a disciplinary penalty}
      suspend: {label: Suspension for all or part of this session, means: The director suspends the player}
      disqualify: {label: Disqualification, means: The director finds cause to disqualify}
    examples:
      - {text: "A player sighs at partner's lead, and apologizes.", answer: warning}
      - {text: "A player who has been warned goes on pulling out cards early.", answer: procedural}
      - {text: "A player shouts at an opponent.", answer: disciplinary}
      - {text: "A player threatens violence.", answer: disqualify}
  organizer-allows-disqualification:
    ask: Has the tournament organizer approved disqualification?
    type: yes-no
    yes: The organizer has approved disqualification
    no: The organizer has not approved disqualification
    law: 91B
    authority: WBF minute, 2003
    help: Approval given before the event counts, so check the conditions of contest.
  sanction-without-approval:
    ask: What will you do instead?
    test: You may not disqualify without that approval.
    by: director
    law: [91A, 91B]
    help: Both are within your own power. You may also report the player afterwards.
    choices:
      disciplinary: {label: A disciplinary penalty in points, means: The director gives a disciplinary penalty instead}
      suspend: {label: Suspension for all or part of this session, means: The director suspends the player instead}
  opponents-card-seen-when:
    ask: When did {offender} see it?
    decision: opponents-card-seen
    complete: yes
    law: [74C5, 16D1]
    choices:
      before-auction:
        label: Before anyone had called on that board
        means: The card was seen before the auction began
        outcome: {id: conduct.saw-card-early, law: 16D1, more: "Before the auction, that is information gained by accident.", then: extraneous-information}
      later:
        label: During the auction or play
        means: The card was seen during the auction or play
        outcome:
          id: conduct.saw-card-later
          law: 74C5
          verdict: Seeing an opponent's card by accident is no offence. {Offender} may use it.
          say: Everyone, please hold your cards back.
          then: {decision: card-seen-by-others, without: offender-seat}
  cheating-suspicion:
    ask: What is suspected?
    decision: suspected-cheating
    law: [89A, 89D]
    choices:
      seeking:
        label: Trying to find out about a board illicitly
        outcome:
          id: cheating.seeking
          law: 89A1
          do: Trying to get such information is an offence, even if the attempt fails.
          then: cheating-referral
      using:
        label: Using illicit information about a board
        outcome:
          id: cheating.using
          law: 89A2
          do: Using illicit information is an offence, whether it is about this board or a later one.
          then: cheating-referral
      signalling:
        label: Signalling to partner by forbidden means
        outcome:
          id: cheating.signalling
          law: 89A3
          do: Signalling is an offence, and so is trying to. It does not matter whether partner acted on it.
          then: cheating-referral
      telling:
        label: Telling others about boards still to be played
        outcome:
          id: cheating.telling
          law: 89A4
          do: Passing on information about boards still to be played is an offence, and so is trying to.
          then: cheating-referral
      holding:
        label: Having illicit knowledge of unplayed boards or unpublished results
        outcome:
          id: cheating.holding
          law: 89D3
          do: Having such information can be grounds for a finding of wrongdoing, however the boards turned out.
          then: cheating-referral
      pattern:
        label: Behaviour or odd choices that keep matching the cards
        outcome:
          id: cheating.pattern
          law: [89D1, 89D2, 89C]
          do: A statistically significant pattern can be grounds for a finding of wrongdoing, whatever the results.
          then: cheating-referral

decisions:
  conduct-sanction:
    title: The sanction for bad conduct
    rules:
      - id: conduct.warning
        when: {conduct-sanction: warning}
        law: 81C1
        verdict: "{Offender} gets a warning, and no penalty."
        say: If it happens again I may give a penalty.
        offences: yes
      - id: conduct.disciplinary
        when:
          - {conduct-sanction: disciplinary}
          - {conduct-sanction: disqualify, organizer-allows-disqualification: no, sanction-without-approval: disciplinary}
        law: [91A, 81C4]
        say: "{Offenders} get a disciplinary penalty. It comes off their score."
        verdict: same
        do: Tell them the amount in your regulations. The Laws set none.
        offences: yes
        penalty: {kind: penalize, side: offenders, type: disciplinary}
        then: [right-of-appeal, discipline-is-final]
      - id: conduct.suspended
        when:
          - {conduct-sanction: suspend}
          - {conduct-sanction: disqualify, organizer-allows-disqualification: no, sanction-without-approval: suspend}
        law: 91A
        say: I am suspending {offender} from play.
        verdict: same
        do: Say for how long. A suspension cannot run beyond this session.
        penalty: {kind: penalize, side: offenders, type: disciplinary}
        then: [right-of-appeal, discipline-is-final]
      - id: conduct.disqualified
        when: {conduct-sanction: disqualify, organizer-allows-disqualification: yes}
        law: 91B
        say: With the organizer's approval, I am disqualifying {offender} from this event.
        verdict: same
        penalty: {kind: penalize, side: offenders, type: disciplinary}
        then: [right-of-appeal, discipline-is-final]
    by-answer:
      conduct-sanction:
        procedural: {decision: procedural-sanction, given: {procedural-sanction: penalty}}

passages:
  conduct-information:
    id: conduct.information
    law: 16B1
    say: "{Partner} must not use anything learnt from this."
    follow-ups: {when: "If {partner} may have used it", say: I will rule on that after play., law: 16B3, irregularity: unauthorized-information}
  card-seen-by-others:
    law: [74C5 fn, 73D2]
    more: If the card may have been shown on purpose to mislead, treat that as deception.
    follow-ups: {when: If its owner's partner could have seen it too, say: It is an exposed card., law: ["24", "49"], irregularity: exposed-card}
  discipline-is-final:
    id: conduct.final
    law: 93B3
    say: But on discipline a committee cannot overrule the director in charge. It can only recommend a change.
  cheating-referral:
    id: cheating.referral
    law: [89B, 81C7]
    verdict: Refer it to the body that applies your disciplinary code. That code sets the sanctions.
    do: Accuse nobody at the table. Write down the facts, and keep the evidence.
    authority: Our reading of Laws 81C7 and 89B
    also:
      - law: [16B, 16D, 91A, 91B]
        do: Rule on any board affected under the laws on information.
        more: If order demands it, you may suspend a player for this session, or disqualify with the organizer's approval.
