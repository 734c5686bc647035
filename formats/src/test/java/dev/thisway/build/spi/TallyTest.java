package dev.thisway.build.spi;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.Allowance;
import dev.thisway.build.Cause;
import dev.thisway.build.Finding;
import dev.thisway.build.Place;
import dev.thisway.build.Report;
import dev.thisway.build.Verdict;
import dev.thisway.cube.Cell;
import dev.thisway.space.Vec3;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TallyTest {
    private static final Cause ART = new Cause("artwork", Verdict.PLACED, "");
    private static final Cause SLABS = new Cause("slabs", Verdict.NEAREST, "");
    private static final Cause DATA = new Cause("data", Verdict.UNKNOWN, "");
    private static final Place HERE = Place.of(new Cell(1, 2, 3));

    @Test
    void aThingCountsOnceAndEachOfItsCausesMustBeAllowed() {
        Report report =
                new Tally().add(List.of(ART, DATA, SLABS), "a:slab", 5, HERE).toReport();
        assertThat(report.counts()).isEqualTo(Map.of(Verdict.UNKNOWN, 5L));
        assertThat(report.refusedBy(Allowance.NOTHING.and("data")))
                .containsExactly(new Finding(SLABS, "a:slab", 5, HERE));
        assertThat(report.refusedBy(Allowance.NOTHING.and("data,slabs"))).isEmpty();
    }

    @Test
    void aFurtherCauseChangesTheCountOnlyIfItIsGraver() {
        Report report = new Tally()
                .addExact(10)
                .amend(Verdict.EXACT, SLABS, "a:slab", 3, HERE)
                .amend(Verdict.NEAREST, ART, "a:slab", 2, HERE)
                .toReport();
        assertThat(report.counts()).isEqualTo(Map.of(Verdict.EXACT, 7L, Verdict.NEAREST, 3L));
        assertThat(report.findings()).extracting(Finding::count).containsExactly(3L, 2L);
    }

    @Test
    void aPartsPlacesAreNamedAndShiftedInTheWhole() {
        Report part = new Tally().add(SLABS, "a:slab", 1, HERE).toReport();
        Place first = new Tally()
                .include(part, "Tower", new Cell(10, 0, 0))
                .toReport()
                .findings()
                .get(0)
                .first();
        assertThat(first).hasToString("(1, 2, 3) in Tower");
        assertThat(first.point()).isEqualTo(new Vec3(11, 2, 3));
    }
}
