package dev.thisway.build.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.thisway.build.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class XmlScannerTest {
    private static List<String> attributesIn(String xml) throws BadInputException {
        XmlScanner tags = new XmlScanner(Path.of("a.xml"), xml.getBytes(UTF_8));
        List<String> found = new ArrayList<>();
        while (tags.next()) {
            while (tags.nextAttribute()) {
                found.add(tags.key() + " " + tags.value() + " " + tags.valueStart());
            }
        }
        return found;
    }

    @Test
    void attributesComeWithTheirPlacesInBytes() throws BadInputException {
        assertThat(attributesIn("<a é='>\"' x:b-1 = \"/\"><!-- <c d='e'> --><f g=''/></a >"))
                .containsExactly("é >\" 7", "x:b-1 / 20", "g  47");
    }

    @ParameterizedTest
    @ValueSource(strings = {"<a b>", "<a b=>", "<a b=c>", "<a ='c'>", "<a b'c'>", "<a b='c' <d>", "<a b='c'/ >"})
    void aBrokenAttributeIsRefusedWithItsLine(String tag) {
        assertThatThrownBy(() -> attributesIn("\n" + tag)).hasMessageStartingWith("a.xml: line 2: expected name=");
    }
}
