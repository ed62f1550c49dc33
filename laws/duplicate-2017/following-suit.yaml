provisions:
  "44": {title: How a trick is played}
  44A: Any card may be led, unless an irregularity by the leader's own side has brought a restriction.
  44B:
    text: >-
      A trick is four cards: the lead, and then one from each of the other players in turn. Law 45 says how a card is
      played, and Law 65 how finished tricks are laid out.
    no-ruling: Describes the game. A trick with too few or too many cards comes under Law 67.
  44C:
    text: A player who holds the suit led must play it. No other duty in the Laws comes ahead of this one.
    mistake: Making a defender play a penalty card when the defender can follow suit with another card.
  44D: A player with none of the suit led may choose any card, unless an irregularity by that side has brought a restriction.
  44E: When there are trumps in a trick, the highest of them wins it.
  44F: When there is no trump in a trick, it goes to the highest card in the suit that was led.
  44G: Whichever hand wins a trick leads to the next.

  "61": {title: "What a revoke is, and asking about one"}
  61A:
    text: >-
      A player revokes by not following suit when Law 44 demands it. It is also a revoke not to lead or play a card or
      suit that the Laws call for, or that an opponent has chosen as a remedy for an irregularity, when the player could
      have done so. Law 59 covers a player who cannot.
    mistake: Thinking that only a failure to follow suit is a revoke. Ignoring a lead restriction or a penalty card is one too.
  61B: {title: Who may ask about a possible revoke}
  61B1: When a defender does not follow suit, declarer may ask whether that defender holds any of the suit.
  61B2: {title: Questions from dummy}
  61B2(a): Dummy may put the question to declarer. Law 43B2(b) applies if dummy has lost that right.
  61B2(b):
    text: Dummy may not put the question to a defender. If dummy does, Law 16B on unauthorized information may apply.
    readings:
      - authority: WBF Commentary
        text: This particular ban wins over dummy's general right, in Law 9A3, to try to prevent an irregularity.
  61B3:
    text: A defender may ask declarer or the other defender, but the question can give unauthorized information.
    readings:
      - authority: WBF Commentary
        text: >-
          A defender who always asks tells partner nothing. One who seldom asks, or who sounds surprised, tells partner
          that declarer has more of the suit than expected, and that is unauthorized.
    mistake: Forbidding defenders to ask each other. Earlier codes let an authority ban it, and this one does not.
  61C: Saying that there was a revoke gives no automatic right to look at tricks already turned over. See Law 66C.

irregularities:
  revoke-inquiry:
    title: Asking about a revoke
    summary: Someone asked "having none?", suspects a revoke, or doubts who won a trick
    aliases: [having none, no spades partner, suspected revoke]
    law: ["61", "44"]
    who: Who did not follow suit?
    roles: {offender: the player, partner: "the player's partner"}
    decision: revoke-inquiry
    see-also: [revoke, trick-inspection]

facts:
  revoke-inquiry:
    ask: What happened?
    law: "61"
    choices:
      defender-asked-partner: {label: 'A defender asked partner, "Having none?"'}
      defender-asked-declarer: {label: "A defender asked {declarer}"}
      declarer-asked: {label: "{Declarer} asked a defender"}
      dummy-asked-declarer: {label: "Dummy asked {declarer}"}
      dummy-asked-defender: {label: Dummy asked a defender}
      suspected: {label: Someone suspects a revoke on an earlier trick}
      trick-winner: {label: They disagree about who won a trick}
  revoke-question-informative:
    ask: Did {partner}'s question tell {offender} something?
    test: It did if {partner} seldom asks, or sounded surprised.
    type: yes-no
    by: director
    yes: The question showed surprise
    no: The question was routine
    law: [61B3, 16B1]
    authority: WBF Commentary
    help: Ask the opponents how it was said, and the pair whether they ask every time. Look at whether the asker had reason for surprise.
    examples:
      - text: West, who asks only when surprised, says "no diamonds, partner?" when East's discard marks declarer with six.
        answer: yes
        source: WBF Commentary, Example 45
      - {text: "East asks in the same flat voice whenever West first shows out of a suit.", answer: no}
  could-have-complied:
    ask: Did the hand hold a card that would have followed suit, or been the lead required?
    type: yes-no
    yes: The player could have played a legal card
    no: The player had no card that would comply
    law: [61A, 66C]
    help: >-
      Check for yourself, without showing any card to the other players. Look at the hand and at the cards played from it
      since. A card that was on the floor, or hidden behind another, counts as held.

seating:
  - when: {revoke-inquiry: [defender-asked-partner, declarer-asked, dummy-asked-defender]}
    player: offender
    sits: [left, right]
    of: declarer
    why: It was a defender who did not follow suit.
  - when: {revoke-inquiry: [defender-asked-declarer, dummy-asked-declarer]}
    player: offender
    sits: same
    of: declarer
    why: It was declarer who did not follow suit.

decisions:
  revoke-inquiry:
    title: Questions and suspicions about a revoke
    rules:
      - id: revoke-inquiry.declarer-asks
        when: {revoke-inquiry: declarer-asked}
        law: 61B1
        say: "{Declarer} may ask a defender who has not followed suit."
        verdict: same
        then: revoke-if-found
      - id: revoke-inquiry.dummy-asks-declarer
        when: {revoke-inquiry: dummy-asked-declarer, dummy-rights-lost: no}
        law: 61B2(a)
        say: Dummy may ask declarer.
        verdict: same
        then: revoke-if-found
      - id: revoke-inquiry.dummy-without-rights
        when: {revoke-inquiry: dummy-asked-declarer, dummy-rights-lost: yes}
        law: [43B2(b), 61B2(a)]
        say: "{Dummy} had lost the right to ask. If {declarer} has revoked, the card must be changed, and can still cost tricks."
        verdict: same
        follow-ups:
          - when: If {declarer} could have followed
            say: I will rule on the revoke.
            law: 43B2(b)
            irregularity: revoke
            facts: {offender: declarer, revoke-raised-by-dummy: yes}
            keep: [dummy-rights-lost]
      - id: revoke-inquiry.dummy-asks-defender
        when: {revoke-inquiry: dummy-asked-defender}
        law: 61B2(b)
        verdict: Dummy may not ask a defender about a revoke. {Declarer} must not use anything that the question suggests.
        then: dummy-asked-defender
        follow-ups:
          - when: If {offender} could have followed
            say: I will rule on the revoke.
            law: 62A
            irregularity: revoke
            facts: {offender: defender, revoke-raised-by-dummy: yes}
      - id: revoke-inquiry.defender-asks-declarer
        when: {revoke-inquiry: defender-asked-declarer}
        law: 61B3
        say: A defender may ask {declarer}. The other defender must not use anything that the question suggests.
        verdict: same
        then: revoke-if-found
      - id: revoke-inquiry.routine
        when: {revoke-inquiry: defender-asked-partner, revoke-question-informative: no}
        law: 61B3
        authority: WBF Commentary
        say: Defenders may ask each other. A routine question gives nothing away.
        verdict: same
        then: revoke-if-found
      - id: revoke-inquiry.surprised
        when: {revoke-inquiry: defender-asked-partner, revoke-question-informative: yes}
        law: [61B3, 16B1]
        authority: WBF Commentary
        say: Defenders may ask each other, but this question showed surprise. {Offender} must not use what that suggests about the suit.
        verdict: same
        follow-ups:
          - when: If the question may have helped
            say: Call me back after play.
            law: 16B3
            irregularity: unauthorized-information
            naming: {offender: partner}
        then: revoke-if-found

      # Laws 61A and 61C
      - id: revoke-inquiry.no-revoke
        when: {revoke-inquiry: suspected, could-have-complied: no}
        law: [61A, 44D, 44A, "59"]
        say: There was no revoke.
        verdict: same
        more: A player who cannot follow suit, or cannot lead as required, may play any card that is otherwise legal.
        then: revoke-inspection
      - id: revoke-inquiry.revoke
        when: {revoke-inquiry: suspected, could-have-complied: yes}
        law: [61A, 44C]
        say: "{Offender} has revoked."
        then: [revoke-inspection, revoke-ruling]

      - id: revoke-inquiry.trick-winner
        when: {revoke-inquiry: trick-winner}
        law: [44E, 44F]
        say: The highest trump wins the trick. With no trump in it, the highest card of the suit led wins.
        verdict: same
        also:
          - {law: 44G, say: The hand that won it leads next. Declarer's hand and dummy count separately.}

passages:
  dummy-asked-defender:
    id: revoke-inquiry.dummy-may-not-ask
    title: Dummy asked a defender about a revoke
    law: [61B2(b), 16B1]
    say: Dummy may not ask a defender about a revoke. {Declarer} must not use anything that the question suggests.
    also:
      - law: [9A3, 43B1]
        authority: WBF Commentary
        do: You may warn or penalize {dummy}.
        more: Dummy's right to prevent an irregularity does not cover this.
  revoke-inspection:
    id: revoke-inquiry.inspection
    title: Looking back at a trick to check for a revoke
    law: [61C, 66C]
    do: During play, the players may not turn over old tricks to check. Only you can order that.
  revoke-if-found:
    id: revoke-inquiry.if-found
    title: The question may turn up a revoke
    follow-ups: {when: "If {offender} could have followed", say: I will rule on the revoke., law: 62A, irregularity: revoke}
