/** The main window, which puts the form, the tabs and the menus together. */
package gcworkbench.ui;
