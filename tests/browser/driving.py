"""Using SimCord's page as a person would."""


def settled(page):
    page.wait_for_function("() => window.simcordPreview?.ready && !simcordPreview.pendingAction")


def channel(page):
    settled(page)
    return page.locator("#channel-message-list").inner_text().replace("\u00a0", " ")


def tap(page, label):
    settled(page)
    page.locator("#preview-app").get_by_role("button", name=label, exact=True).last.click()
    settled(page)


def pick(page, menu, option):
    settled(page)
    page.get_by_role("combobox", name=menu).last.click()
    page.locator("#preview-app").get_by_role("option", name=option, exact=True).click()
    settled(page)


def view_as(page, name):
    settled(page)
    page.locator("#viewer-picker").select_option(label=name)
    settled(page)


def command(page, name):
    settled(page)
    page.locator("#channel-composer-input").fill(f"/{name}")
    page.get_by_role("option", name=f"/{name}").first.click()
    page.keyboard.press("Escape")  # closes the list of options
    page.keyboard.press("Enter")
    settled(page)
