provisions:
  "72": {title: General principles}
  72A:
    text: >-
      Tournaments should be played strictly by the laws. The main aim is to outscore the other contestants while keeping to
      the laws' procedures and ethical standards.
    readings:
      - authority: WBF minute, 2010
        text: Losing on purpose is a matter for regulation. A side that thinks it is ahead may play to avoid swings.
  72B: {title: Breaking a law}
  72B1: A player must not break a law on purpose, even if willing to pay the price that the law sets.
  72B2: >-
    As a rule, players need not point out their own side's infractions. The exceptions are a wrong explanation (Law 20F), a
    revoke that can still be corrected (Law 62A), and a trick that the side did not win (Law 79A2).
  72B3: >-
    A player may not try to hide an infraction, for example by revoking again, by hiding a card involved in a revoke, or by
    mixing the cards too soon.
  72C:
    text: >-
      If an offender could have known, at the moment of the irregularity, that it could well hurt the other side, the director
      shall have the board finished. Afterwards the director adjusts the score if the offenders gained from the irregularity.
    readings:
      - {authority: "WBF minute, 1998", text: This can apply when a penalty card turns out to help the offending side.}
    mistake: Citing Law 23, where this stood until 2017, or looking for proof that the offender did know.

irregularities:
  could-have-known:
    title: The offender gained from an irregularity
    summary: The usual penalty was paid, but the irregularity still helped the offenders
    aliases: [could-have-been-aware, gained-from-infraction, enforced-pass-damage]
    law: 72C
    who: Whose irregularity was it?
    decision: could-have-known
    see-also: [deliberate-infraction, deception]
  deliberate-infraction:
    title: Deliberate or hidden infraction
    summary: A player broke a law on purpose, hid it, or did not own up
    aliases: [concealed-infraction, did-not-own-up, dumping]
    law: [72A, 72B]
    who: Who did it?
    roles: {offender: the player}
    decision: deliberate-infraction
    see-also: [could-have-known, conduct]

facts:
  offender-could-have-known:
    ask: Could {offender} have known that it could well hurt {non-offenders}?
    test: Go by what could be seen from that seat at that moment; no intent is needed, and hindsight does not count.
    type: yes-no
    by: director
    yes: "{Offender} could have known"
    no: "{Offender} could not have known"
    law: 72C
    help: >-
      Take only what the offender could see at that moment: the hand, the calls and the cards played. Ask whether a player who
      wanted to gain could have seen a real chance of it. You need not find that this player did, and hindsight does not count.
    examples:
      - {text: "With a very weak hand, a player makes an insufficient bid that silences a partner who is heading for a hopeless slam.", answer: yes}
      - {text: "A defender drops a card, and as a penalty card it lets partner find the only winning defence, as the defender could foresee.", answer: yes}
      - {text: "With partner barred, a player guesses 3NT. It makes on a lucky lie while the field fails in 4S.", answer: no}
  offenders-gained:
    ask: Did {offenders} gain from it?
    test: Compare the table score, after any penalty, with the likely score without the irregularity.
    type: yes-no
    by: director
    yes: "{Offenders} gained"
    no: "{Offenders} did not gain"
    law: [72C, 12B1]
    help: Compare the table score, after any penalty, with the likely score had the irregularity never happened.
    examples:
      - {text: The pair stopped in a making game and would otherwise have bid a failing slam., answer: yes}
      - {text: The pair got the same score as it would have had anyway., answer: no}
  infraction-conduct:
    ask: What did {offender} do?
    test: Keeping quiet is usually allowed, but breaking a law on purpose or doing something to hide it is not.
    by: director
    decision: deliberate-infraction
    law: [72A, 72B]
    help: Hear the player first, away from the table. Saying nothing is different from doing something to cover up.
    choices:
      deliberate:
        label: Broke a law on purpose
        outcome:
          id: deliberate-infraction.on-purpose
          law: [72B1, 90A, 91A]
          say: A player must not break a law on purpose, even if willing to pay the penalty.
          do: Apply the infraction's own law. Then consider a procedural or disciplinary penalty.
          then: could-have-known
      concealed:
        label: Did something to hide an infraction
        outcome:
          id: deliberate-infraction.concealed
          law: [72B3, 90A, 91A]
          say: "{Offender} may not try to hide an infraction."
          verdict: same
          do: Rule on the hidden infraction, and on any committed to hide it. Then consider a procedural or disciplinary penalty.
      kept-quiet:
        label: Only kept quiet about that side's infraction
        outcome:
          id: deliberate-infraction.kept-quiet
          law: [72B2, 20F4(a), 20F5(b), 62A, 79A2]
          say: As a rule, players need not point out their own side's infractions.
          verdict: same
          also:
            - law: [72B2, 20F4(a), 20F5(b), 62A, 79A2]
              say: But they must correct a wrong explanation, correct a revoke noticed in time, and never knowingly accept a trick that they did not win.
            - {law: 81C3, do: "Rule on the infraction, if it is still in time."}
      not-trying:
        label: Played to lose, or to avoid swings
        outcome:
          id: deliberate-infraction.not-trying
          law: 72A
          authority: WBF minute, 2010
          do: Playing to avoid swings is allowed. Only the event's regulations can penalize losing on purpose.
          verdict: same
    examples:
      - {text: A player leads from the wrong hand because there is no entry to the right one., answer: deliberate}
      - {text: A player revokes again so that the first revoke will not be noticed., answer: concealed}
      - {text: "A player notices an established revoke of their own, plays on legally, and says nothing.", answer: kept-quiet}

decisions:
  could-have-known:
    title: When a gain from an irregularity is judged
    rules:
      - id: could-have-known.play-on
        when: {play-over: no}
        law: 72C
        say: Please finish the board. If {offenders} gain unfairly, I can change the score afterwards.
        so-far: same
        do: Apply the irregularity's own law first, if that has not been done.
        then: {decision: could-have-known-test, wait: after-play}
    otherwise: could-have-known-test

  could-have-known-test:
    title: Whether the offender could have known
    rules:
      - id: could-have-known.adjust
        when: {offender-could-have-known: yes, offenders-gained: yes}
        law: [72C, 12B1]
        verdict: "Score adjusted for {non-offenders}: {offenders} lose what they gained."
        say: "{Offender} could have known that this might hurt them. That does not depend on whether it was on purpose."
        then: [deliberate-and-gained, redress]
      - id: could-have-known.could-not
        any-of: could-have-known.no-adjustment
        when: {offender-could-have-known: no}
        law: [72C, 10C4, 12B2]
        say: "{Offender} could not have foreseen the gain. Good luck alone is no reason to change the score."
        verdict: same
        also:
          - law: [64C1, 50E4, 23C, 27D]
            do: >-
              A revoke, penalty card, comparable call or freely corrected insufficient bid is adjusted for damage whether or not it
              could be foreseen. See its own ruling.
        then: deliberate-without-redress
      - id: could-have-known.no-gain
        any-of: could-have-known.no-adjustment
        when: {offenders-gained: no}
        law: 72C
        say: "{Offenders} gained nothing from the irregularity, so I will not change the score for it."
        verdict: same
        then: deliberate-without-redress

  # Each of these two is one group, so that it asks nothing. It keeps a breach already found in the verdict.
  deliberate-and-gained:
    title: The gain came from breaking a law on purpose
    rules:
      - {id: deliberate-gain.not-found, any-of: deliberate-gain}
      - id: deliberate-gain.found
        any-of: deliberate-gain
        when: {infraction-conduct: deliberate}
        law: [72B1, 72C]
        verdict: "{Offender} broke a law on purpose, and may be penalized. Score adjusted: {offenders} lose what they gained."

  deliberate-without-redress:
    title: A law was broken on purpose, although no score is adjusted
    rules:
      - {id: deliberate-breach.not-found, any-of: deliberate-breach}
      - id: deliberate-breach.found
        any-of: deliberate-breach
        when: {infraction-conduct: deliberate}
        law: [72B1, 72C]
        verdict: "{Offender} broke a law on purpose, and may be penalized. Only the infraction's own law can change the result."
