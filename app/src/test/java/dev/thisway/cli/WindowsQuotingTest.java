package dev.thisway.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WindowsQuotingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            C:\\builds\\house.mts | C:\\builds\\house.mts
            my builds\\it's.mts   | "my builds\\it's.mts"
            my builds\\           | "my builds\\\\"
            a&"b"                 | "a&""b""\"
            """)
    void quotesOnlyWhatCmdWouldSplit(String word, String quoted) {
        assertThat(Terminal.quotedForWindows(word)).isEqualTo(quoted);
    }
}
