# A revoke that comes up in a late call about something else. It need not be the first offender's.

facts:
  late-revoker:
    ask: Who failed to play a proper card?
    law: [61A, 64B3]
    choices:
      defender: {label: "A defender, who did not follow suit or obey a restriction", means: A defender revoked}
      penalty-card: {label: "A defender, who did not play a penalty card", means: The revoke was a failure to play a penalty card}
      declarer: {label: "Declarer, from hand", means: Declarer revoked from hand}
      dummy: {label: Dummy, means: The revoke was from dummy's cards}

decisions:
  late-revoker:
    title: Whose revoke it was
    ask: [late-revoker]
    rules:
      - id: late-revoker.defender
        when: {late-revoker: defender}
        then: {decision: established-revoke, given: {offender: defender, revoke-of-penalty-card: no}}
      - id: late-revoker.penalty-card
        when: {late-revoker: penalty-card}
        then: {decision: established-revoke, given: {offender: defender, revoke-of-penalty-card: yes}}
      - id: late-revoker.declarer
        when: {late-revoker: declarer}
        then: {decision: established-revoke, given: {offender: declarer, revoke-of-penalty-card: no}}
      - id: late-revoker.dummy
        when: {late-revoker: dummy}
        then: {decision: established-revoke, given: {offender: dummy}}
