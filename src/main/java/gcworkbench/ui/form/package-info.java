/** The form that sets up a run. */
package gcworkbench.ui.form;
