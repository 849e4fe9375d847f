/** The tab of one recording, live or opened. */
package gcworkbench.ui.run;
