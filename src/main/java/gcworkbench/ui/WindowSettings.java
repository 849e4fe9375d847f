package gcworkbench.ui;

import gcworkbench.store.Home;

/** How the window was last set up. */
record WindowSettings(boolean dark, float zoom, int width, int height) {
    static final String SETTING = "window";

    static WindowSettings load(Home home) {
        return home.loadSetting(SETTING, WindowSettings.class).orElse(new WindowSettings(false, 1, 1440, 900));
    }
}
