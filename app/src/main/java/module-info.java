import org.jspecify.annotations.NullMarked;

/** The {@code thisway} command. */
@NullMarked
module dev.thisway.app {
    requires dev.thisway.formats;
    requires com.fasterxml.jackson.jr.ob;
    requires info.picocli;

    opens dev.thisway.cli to
            info.picocli;
}
