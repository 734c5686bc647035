package dev.thisway.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;

/**
 * A page's Java, as one program.
 *
 * <p>Each block is the body of a method, and an import anywhere serves the whole page. A comment at the end of a line
 * with {@code System.out} is what that line must print, and the page may print nothing else. Compiler errors and stack
 * traces give the page's own line numbers.
 */
final class JavaExamples {
    private static final Pattern PRINTS = Pattern.compile("System\\.out\\..*; // (.*)");
    private static final String CLASS_PATH = System.getProperty("java.class.path");

    private final List<String> imports = new ArrayList<>();
    private final List<String> body = new ArrayList<>();
    private final List<String> promisedOutput = new ArrayList<>();

    void add(Page.Block block) {
        while (body.size() < block.line() - 1) {
            body.add("");
        }
        body.add("{");
        block.text().lines().forEach(line -> body.add(code(line)));
        body.add("}");
    }

    private String code(String line) {
        if (line.startsWith("import ")) {
            imports.add(line.substring(0, line.indexOf(';') + 1));
            return "";
        }
        Matcher prints = PRINTS.matcher(line);
        if (prints.find()) {
            promisedOutput.add(prints.group(1));
        }
        return line;
    }

    /** Runs it in a JVM of its own, which has no option that could hide a warning. */
    void run(Shell shell) throws Exception {
        if (body.isEmpty()) {
            return;
        }
        String source = "%s class Examples { public static void main(String[] args) throws Exception { %s } }"
                .formatted(String.join(" ", imports), String.join("\n", body));
        Path file = Files.writeString(shell.folder().resolve("Examples.java"), source);
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        String[] arguments = {"-proc:none", "-encoding", "UTF-8", "-cp", CLASS_PATH, file.toString()};
        int status = ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments);
        assertThat(status).as(messages.toString(UTF_8)).isZero();

        String output = shell.with("CLASSPATH", ".:" + CLASS_PATH).output("java Examples");
        assertThat(output.lines()).containsExactlyElementsOf(promisedOutput);
    }
}
