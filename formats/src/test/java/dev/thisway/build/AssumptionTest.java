package dev.thisway.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AssumptionTest {
    @ParameterizedTest
    @CsvSource({
        "*, a:b, true",
        "a:*, a:b, true",
        "a:*, ab:c, false",
        "*:b_?, a:b_1, true",
        "*:b_?, a:b_12, false",
        "a*b*c, abbcbc, true",
        "a*b*c, abbcb, false",
        "a.b, axb, false",
        "a:b**, a:b, true"
    })
    void globs(String glob, String name, boolean matches) {
        assertThat(Assumption.parse(glob + " = facedir").matches(name)).isEqualTo(matches);
    }

    @ParameterizedTest
    @ValueSource(strings = {"facedir", "=facedir", "a:*="})
    void bothSidesAreNeeded(String text) {
        assertThatThrownBy(() -> Assumption.parse(text)).isInstanceOf(UsageException.class);
    }
}
