package dev.thisway.text.value;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The JDK's parser and Jackson's shortest digits are the oracles. */
class PlainDecimalTest {
    private static final int ROUNDS = Integer.getInteger("thisway.rounds", 40_000);

    private final Random random = new Random(5);

    private static double read(String text) {
        int mark = text.indexOf('.');
        return PlainDecimal.read(text.toCharArray(), 0, mark < 0 ? text.length() : mark, text.length());
    }

    private static String write(double number) {
        char[] text = new char[PlainDecimal.LONGEST];
        return new String(text, 0, PlainDecimal.write(number, text, 0));
    }

    /** Powers of two and ten with their neighbours, short decimals, and any doubles. */
    private List<Double> samples() {
        List<Double> samples = new ArrayList<>();
        for (int power = -17; power < 60; power++) {
            for (double edge : new double[] {Math.scalb(1.0, power), Double.parseDouble("1e" + power)}) {
                for (int step = -4; step <= 4; step++) {
                    samples.add(Double.longBitsToDouble(Double.doubleToLongBits(edge) + step));
                }
            }
        }
        for (int round = 0; round < ROUNDS; round++) {
            samples.add(-Math.scalb(1 + random.nextDouble(), random.nextInt(68) - 18));
            samples.add(
                    Double.parseDouble((random.nextLong() >>> (8 + random.nextInt(55))) + "e-" + random.nextInt(20)));
        }
        return samples;
    }

    @Test
    void writesTheShortestDigitsThatReadBack() {
        for (double number : samples()) {
            if (PlainDecimal.canWrite(number)) {
                String text = write(number);
                String shortest = new BigDecimal(NumberOutput.toString(number, true))
                        .stripTrailingZeros()
                        .toPlainString();
                if (Double.parseDouble(text) != number || text.length() != shortest.length()) {
                    assertThat(text).isEqualTo(shortest);
                }
            }
        }
        assertThat(List.of(write(-0.0), write(100), write(-0.001), write(0.1 + 0.2)))
                .containsExactly("0", "100", "-0.001", "0.30000000000000004");
    }

    @Test
    void readsTheNearestDoubleEvenHalfwayBetweenTwo() {
        int taken = 0;
        for (double number : samples()) {
            BigDecimal halfway = new BigDecimal(number).add(new BigDecimal(Math.ulp(number) / 2));
            String text = halfway.round(new MathContext(15 + random.nextInt(4))).toPlainString();
            if (!Double.isNaN(read(text))) {
                taken++;
                if (read(text) != Double.parseDouble(text)) {
                    assertThat(read(text)).as(text).isEqualTo(Double.parseDouble(text));
                }
            }
        }
        assertThat(taken).isGreaterThan(ROUNDS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-", ".", "-.", "1e3", "1.2.3", "1-2", "--1", " 1", "1234567890123456789"})
    void leavesOtherTextAlone(String text) {
        assertThat(read(text)).isNaN();
    }
}
