import org.jspecify.annotations.NullMarked;

/** Reads, turns and writes games' builds. Start with {@link dev.thisway.files.Builds}. */
@NullMarked
@SuppressWarnings("module") // The command, which some packages are exported to, is built later.
module dev.thisway.formats {
    requires transitive dev.thisway.core;
    requires com.fasterxml.jackson.core;
    requires com.fasterxml.jackson.jr.ob;
    requires com.github.luben.zstd_jni;
    requires de.siegmar.fastcsv;
    requires jdk.zipfs;
    requires drako;
    requires java.xml;
    requires org.jaxen;
    requires org.lz4.java;

    exports dev.thisway.build;
    exports dev.thisway.build.blocks;
    exports dev.thisway.build.gltf;
    exports dev.thisway.build.look;
    exports dev.thisway.build.luanti;
    exports dev.thisway.build.roblox;
    exports dev.thisway.build.sevendays;
    exports dev.thisway.build.minecraft;
    exports dev.thisway.files;
    exports dev.thisway.build.spi to
            dev.thisway.app;
    exports dev.thisway.build.luanti.server to
            dev.thisway.app;
    exports dev.thisway.games to
            dev.thisway.app;
    exports dev.thisway.text;
    exports dev.thisway.text.guess to
            dev.thisway.app;
    exports dev.thisway.text.pose to
            dev.thisway.app;
    exports dev.thisway.text.scene to
            dev.thisway.app;
    exports dev.thisway.text.table to
            dev.thisway.app;
    exports dev.thisway.text.value to
            dev.thisway.app;
}
