package dev.thisway.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ProgressBarTest {
    @Test
    void theTimeLeftFollowsFromTheRateSoFar() {
        assertThat(ProgressBar.text(0.5, 9)).isEqualTo("[########--------] 50%, 9 s left");
        assertThat(ProgressBar.text(0.25, 30)).isEqualTo("[####------------] 25%, 1 min 30 s left");
        assertThat(ProgressBar.text(0.125, 600)).isEqualTo("[##--------------] 12%, 1 h 10 min left");
    }

    @Test
    void thereIsNoBarUntilABuildTellsOfProgress() {
        ProgressBar bar = new ProgressBar();
        assertThat(bar.text()).isEmpty();
        bar.hasDone(1);
        assertThat(bar.text()).isEqualTo("[################] 100%, 0 s left");
    }
}
