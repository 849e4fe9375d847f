/** What a tab holds, and what it may ask of the window. */
package gcworkbench.ui.page;
