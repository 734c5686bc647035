module example {
    requires dev.thisway.formats;
}
