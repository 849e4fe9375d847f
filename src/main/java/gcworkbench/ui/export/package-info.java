/** The dialogs that export a picture or a report. */
package gcworkbench.ui.export;
