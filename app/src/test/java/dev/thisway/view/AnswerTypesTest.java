package dev.thisway.view;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The page's scripts are checked against the records that the server sends. {@code -Dthisway.renew} rewrites them. */
class AnswerTypesTest {
    private static final Path DECLARATIONS =
            Path.of(System.getProperty("thisway.root"), "app/src/main/resources/dev/thisway/view/page/answers.d.ts");

    @Test
    void theScriptsKnowEveryAnswer() throws IOException {
        String expected = new ClassFileImporter()
                .importPackagesOf(Answer.class).stream()
                        .map(JavaClass::reflect)
                        .filter(type -> type.isRecord() && Answer.class.isAssignableFrom(type))
                        .sorted(Comparator.comparing(Class::getSimpleName))
                        .map(AnswerTypesTest::declare)
                        .collect(Collectors.joining(
                                "\n",
                                "// What the server sends. AnswerTypesTest writes this from the Java records.\n\n",
                                ""));
        if (System.getProperty("thisway.renew") != null) {
            Files.writeString(DECLARATIONS, expected);
        }
        assertThat(DECLARATIONS).hasContent(expected);
    }

    private static String declare(Class<?> answer) {
        return Stream.of(answer.getRecordComponents())
                .map(part -> "  " + part.getName() + ": " + spell(part.getGenericType()) + ";\n")
                .collect(Collectors.joining("", "interface " + answer.getSimpleName() + " {\n", "}\n"));
    }

    private static String spell(Type type) {
        if (type instanceof ParameterizedType generic) {
            Type[] arguments = generic.getActualTypeArguments();
            return generic.getRawType() == List.class
                    ? spell(arguments[0]) + "[]"
                    : "Record<string, " + spell(arguments[1]) + ">";
        }
        Class<?> plain = (Class<?>) type;
        if (plain.isEnum()) {
            return Stream.of(plain.getEnumConstants())
                    .map(constant -> "'" + constant + "'")
                    .collect(Collectors.joining(" | "));
        }
        return switch (plain.getSimpleName()) {
            case "String" -> "string";
            case "int", "long", "Integer", "Long", "Double" -> "number";
            case "Object" -> "unknown";
            default -> plain.getSimpleName();
        };
    }
}
