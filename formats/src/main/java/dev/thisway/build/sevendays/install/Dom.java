package dev.thisway.build.sevendays.install;

import dev.thisway.build.BadInputException;
import dev.thisway.build.spi.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** The game's configuration is held as the JDK's documents, because mods patch it by XPath. */
final class Dom {
    /** The game's largest, blocks.xml, has a few megabytes. */
    private static final int MOST_BYTES = 64 << 20;

    private Dom() {}

    /** Returns a file's root. A DOCTYPE is refused, so no other file is ever read. */
    static Element read(Path file) throws IOException {
        if (Files.size(file) > MOST_BYTES) {
            throw new BadInputException(file, "it is past the limit of " + MOST_BYTES + " bytes of XML");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return parser().parse(in).getDocumentElement();
        } catch (SAXParseException e) {
            throw new BadInputException(file, "line " + e.getLineNumber() + ": " + e.getMessage());
        } catch (SAXException | IOException e) {
            throw new BadInputException(file, "it cannot be read as XML: " + e.getMessage());
        }
    }

    private static DocumentBuilder parser() {
        DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
        factory.setIgnoringComments(true);
        factory.setCoalescing(true);
        factory.setAttribute("jdk.xml.maxElementDepth", Limits.NESTING);
        try {
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            DocumentBuilder parser = factory.newDocumentBuilder();
            // The default handler would also print each error.
            parser.setErrorHandler(new DefaultHandler());
            return parser;
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }

    static List<Element> children(Node parent) {
        List<Element> children = new ArrayList<>();
        for (Node child = parent.getFirstChild(); child != null; child = child.getNextSibling()) {
            if (child instanceof Element element) {
                children.add(element);
            }
        }
        return children;
    }

    static List<Element> children(Node parent, String name) {
        return children(parent).stream()
                .filter(child -> child.getTagName().equals(name))
                .toList();
    }
}
