package dev.thisway.dist;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;

/** The code blocks, links and headings of a Markdown page. */
record Page(List<Block> blocks, List<String> links, List<String> headings) {
    /**
     * @param file what the fence names after the language, or nothing
     * @param line that of the fence, counting from 1
     */
    record Block(String language, String file, String text, int line) {}

    static Page read(Path file) throws IOException {
        Page page = new Page(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        Parser parser =
                Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS).build();
        parser.parse(Files.readString(file)).accept(new AbstractVisitor() {
            @Override
            public void visit(FencedCodeBlock code) {
                String[] info = (code.getInfo() + " ").split(" ", 2);
                page.blocks.add(new Block(info[0], info[1].strip(), code.getLiteral(), lineOf(code)));
            }

            @Override
            public void visit(IndentedCodeBlock code) {
                page.blocks.add(new Block("sh", "", code.getLiteral(), lineOf(code)));
            }

            @Override
            public void visit(Link link) {
                page.links.add(link.getDestination());
            }

            @Override
            public void visit(Image image) {
                page.links.add(image.getDestination());
            }

            @Override
            public void visit(Heading heading) {
                page.headings.add(TextContentRenderer.builder().build().render(heading));
            }
        });
        return page;
    }

    private static int lineOf(Node node) {
        return node.getSourceSpans().get(0).getLineIndex() + 1;
    }
}
