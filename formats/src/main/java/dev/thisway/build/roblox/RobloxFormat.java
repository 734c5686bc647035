package dev.thisway.build.roblox;

import dev.thisway.build.Assumption;
import dev.thisway.build.BadInputException;
import dev.thisway.build.BuildOption;
import dev.thisway.build.Cause;
import dev.thisway.build.Format;
import dev.thisway.build.Limits;
import dev.thisway.build.Title;
import dev.thisway.build.UsageException;
import dev.thisway.build.roblox.binary.BinaryReader;
import dev.thisway.build.roblox.rules.RobloxCause;
import dev.thisway.build.roblox.tree.Document;
import dev.thisway.build.roblox.xml.XmlReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Roblox's models and places. They share one format, which has a binary and an XML encoding. */
public final class RobloxFormat implements Format {
    public RobloxFormat() {}

    static List<String> endings(boolean xml) {
        return xml ? List.of(".rbxlx", ".rbxmx") : List.of(".rbxl", ".rbxm");
    }

    @Override
    public Title title() {
        return Title.ROBLOX;
    }

    @Override
    public void check(Assumption assumption) {
        throw new UsageException("Roblox has no blocks to assume anything of");
    }

    @Override
    public boolean recognises(byte[] head) {
        return BinaryReader.recognises(head) || XmlReader.recognises(head);
    }

    @Override
    public RobloxBuild open(Path file, List<BuildOption> options) throws IOException {
        byte[] bytes = Limits.read(file);
        if (!recognises(Arrays.copyOf(bytes, Math.min(bytes.length, HEAD_BYTES)))) {
            throw new BadInputException(file, "it does not begin like a Roblox model or place");
        }
        Document document =
                BinaryReader.recognises(bytes) ? BinaryReader.read(file, bytes) : XmlReader.read(file, bytes);
        return RobloxBuild.of(document, options);
    }

    @Override
    public List<Cause> causes() {
        return RobloxCause.all();
    }
}
