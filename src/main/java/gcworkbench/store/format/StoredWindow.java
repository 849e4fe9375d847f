package gcworkbench.store.format;

/** The content of settings/window.json. The names of the fields are the file format. */
public record StoredWindow(boolean dark, float zoom, int width, int height, boolean uptime) {
    public static final String NAME = "window";
    public static final StoredWindow FIRST = new StoredWindow(false, 1, 1440, 900, false);

    /** A value that no window could have is replaced, and the others are kept. */
    public StoredWindow {
        zoom = zoom >= 0.5f && zoom <= 4 ? zoom : 1;
        width = width >= 100 && width <= 20_000 ? width : 1440;
        height = height >= 100 && height <= 20_000 ? height : 900;
    }
}
