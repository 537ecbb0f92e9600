//! The window and its menu bar, which the page fills in its language.

use crate::app::{App, Reply};
use crate::platform::{MenuSpec, WindowRequest};

impl App {
    pub(crate) fn set_title(&self, title: String) -> Reply<()> {
        self.control_window(WindowRequest::SetTitle(title))
    }

    pub(crate) fn set_menus(&self, menus: Vec<MenuSpec>) -> Reply<()> {
        self.control_window(WindowRequest::SetMenus(menus))
    }

    pub(crate) fn enable_menu_items(&self, ids: Vec<String>) -> Reply<()> {
        self.control_window(WindowRequest::EnableMenuItems(ids))
    }

    pub(crate) fn toggle_full_screen(&self) -> Reply<()> {
        self.control_window(WindowRequest::ToggleFullScreen)
    }

    pub(crate) fn quit(&self) -> Reply<()> {
        self.control_window(WindowRequest::Quit)
    }

    fn control_window(&self, request: WindowRequest) -> Reply<()> {
        self.platform.control_window(request);
        Ok(())
    }
}
