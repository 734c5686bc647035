package dev.thisway.build;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.spi.Tally;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AllowanceTest {
    private static final Report REPORT = new Tally()
            .add(new Cause("props", Verdict.PLACED, ""), "a:sofa", 1, Place.NOWHERE)
            .add(new Cause("doors", Verdict.NEAREST, ""), "a:door", 1, Place.NOWHERE)
            .add(new Cause("beds", Verdict.NEAREST, ""), "a:bed", 1, Place.NOWHERE)
            .add(new Cause("nodes", Verdict.UNKNOWN, ""), "a:thing", 1, Place.NOWHERE)
            .toReport();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''            | doors beds nodes
            props         | doors beds nodes
            doors         | beds nodes
            Doors, NODES  | beds
            nearest       | nodes
            unknown       | doors beds
            all           | ''
            """)
    void allowingOneThingLetsNoOtherThrough(String allowed, String refused) {
        assertThat(REPORT.refusedBy(Allowance.NOTHING.and(allowed)).stream()
                        .map(finding -> finding.cause().id())
                        .collect(Collectors.joining(" ")))
                .isEqualTo(refused);
    }
}
