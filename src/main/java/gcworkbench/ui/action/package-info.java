/** Everything that a user can ask for, shared by the menus, the buttons and the keys. */
package gcworkbench.ui.action;
