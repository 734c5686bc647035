package dev.thisway.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;

/**
 * Compiles and runs the {@code java} blocks of a Markdown page.
 *
 * <p>Each block is the body of a method, and an import anywhere serves the whole page. A comment at the end of a line
 * with {@code System.out} is what that line must print, and the page may print nothing else. Compiler errors and stack
 * traces give the page's own line numbers.
 */
public final class DocExamples {
    private static final String CLASS = "Examples";
    private static final Pattern PRINTS = Pattern.compile("System\\.out\\..*; // (.*)");

    private final List<String> imports = new ArrayList<>();
    private final List<String> body = new ArrayList<>();
    private final List<String> promisedOutput = new ArrayList<>();
    private int blocks;

    private DocExamples(List<String> page) {
        boolean inBlock = false;
        for (String line : page) {
            if (line.strip().equals(inBlock ? "```" : "```java")) {
                inBlock = !inBlock;
                blocks += inBlock ? 1 : 0;
                body.add(inBlock ? "{" : "}");
            } else {
                body.add(inBlock ? code(line) : "");
            }
        }
    }

    private String code(String line) {
        if (line.strip().startsWith("import ")) {
            imports.add(line.substring(0, line.indexOf(';') + 1));
            return "";
        }
        Matcher prints = PRINTS.matcher(line);
        if (prints.find()) {
            promisedOutput.add(prints.group(1));
        }
        return line;
    }

    /** Runs a page, named from the repository's root, and builds it in the empty folder {@code scratch}. */
    public static void run(String page, Path scratch) throws Exception {
        run(page, scratch, "");
    }

    /** As {@link #run(String, Path)}, after {@code given}: declarations of what the page takes for granted. */
    public static void run(String page, Path scratch, String given) throws Exception {
        DocExamples examples = new DocExamples(
                Files.readAllLines(Path.of(System.getProperty("thisway.root")).resolve(page)));
        assertThat(examples.blocks).as("java blocks in %s", page).isPositive();
        examples.compile(page, scratch, given);
        assertThat(outputOf(scratch).lines())
                .as("output of %s", page)
                .containsExactlyElementsOf(examples.promisedOutput);
    }

    private void compile(String page, Path scratch, String given) throws IOException {
        String source = String.join(" ", imports)
                + " public class " + CLASS + " implements java.util.concurrent.Callable<Void> {"
                + " public Void call() throws Exception { " + given.replace('\n', ' ')
                + String.join("\n", body)
                + "\nreturn null; } }";
        Path file = Files.writeString(scratch.resolve(CLASS + ".java"), source);
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        String[] arguments = {
            "-proc:none", "-encoding", "UTF-8", "-cp", System.getProperty("java.class.path"), file.toString()
        };
        int status = ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments);
        assertThat(status)
                .as("compiling %s:%n%s", page, messages.toString(UTF_8))
                .isZero();
    }

    private static String outputOf(Path classes) throws Exception {
        PrintStream original = System.out;
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        URL[] path = {classes.toUri().toURL()};
        try (URLClassLoader loader = new URLClassLoader(path, DocExamples.class.getClassLoader())) {
            System.setOut(new PrintStream(output, true, UTF_8));
            loader.loadClass(CLASS)
                    .asSubclass(Callable.class)
                    .getConstructor()
                    .newInstance()
                    .call();
        } finally {
            System.setOut(original);
        }
        return output.toString(UTF_8);
    }
}
